target_sources(sokoscope_tasks PRIVATE pattern_cache.cpp puzzle_runner.cpp)
