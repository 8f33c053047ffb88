sokoscope_add_test(help WIDGETS
    SOURCES manual_pages_test.cpp manual_window_test.cpp welcome_test.cpp
    LIBRARIES sokoscope_window_fixture)
