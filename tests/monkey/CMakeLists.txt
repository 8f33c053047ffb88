sokoscope_add_test(monkey WIDGETS
    SOURCES controls_test.cpp monkey.cpp monkey_test.cpp staleness.cpp
    LIBRARIES sokoscope_window_fixture)
