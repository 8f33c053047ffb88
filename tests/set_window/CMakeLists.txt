sokoscope_add_test(set_window WIDGETS SOURCES set_editing_test.cpp set_output_test.cpp
                   LIBRARIES sokoscope_window_fixture)
