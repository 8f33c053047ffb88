sokoscope_add_test(debugger WIDGETS
    SOURCES blasts_test.cpp comparison_test.cpp diagnosis_panel_test.cpp driving_test.cpp export_dialog_test.cpp
            log_test.cpp pairings_test.cpp recognition_test.cpp steps_test.cpp story_panel_test.cpp
            trace_test.cpp why_test.cpp
    LIBRARIES sokoscope_window_fixture)
