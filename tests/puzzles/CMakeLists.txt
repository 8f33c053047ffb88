sokoscope_add_test(puzzles
    SOURCES algorithms_test.cpp fifteen_test.cpp klotski_test.cpp pattern_cache_test.cpp puzzle_io_test.cpp
            rotation_test.cpp
    LIBRARIES sokoscope_tasks)
