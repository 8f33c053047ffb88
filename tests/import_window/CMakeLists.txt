sokoscope_add_test(import_window WIDGETS
    SOURCES import_banner_test.cpp
    LIBRARIES sokoscope_window_fixture)
