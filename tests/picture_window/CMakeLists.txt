sokoscope_add_test(picture_window WIDGETS
    SOURCES picture_window_test.cpp
    LIBRARIES sokoscope_window_fixture sokoscope_drawn_pictures)
