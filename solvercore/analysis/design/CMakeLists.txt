target_sources(sokoscope_analysis PRIVATE labellings.cpp regions.cpp)
