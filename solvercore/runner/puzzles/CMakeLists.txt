target_sources(sokoscope_runner PRIVATE pattern_cache.cpp puzzle_runner.cpp)
