sokoscope_add_test(track_window WIDGETS
    SOURCES car_link_test.cpp car_run_test.cpp
    LIBRARIES sokoscope_window_fixture Qt6::Network)
