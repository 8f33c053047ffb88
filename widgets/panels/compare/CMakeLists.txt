target_sources(sokoscope_views PRIVATE side_by_side.cpp)
