target_sources(sokoscope_analysis PRIVATE shrink.cpp)
