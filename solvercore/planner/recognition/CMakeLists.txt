target_sources(sokoscope_planner PRIVATE ../labels.cpp)
