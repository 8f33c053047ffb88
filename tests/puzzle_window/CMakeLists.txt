sokoscope_add_test(puzzle_window WIDGETS
    SOURCES puzzle_play_test.cpp puzzle_solve_test.cpp
    LIBRARIES sokoscope_window_fixture)
