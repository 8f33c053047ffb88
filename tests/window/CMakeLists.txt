sokoscope_add_test(window WIDGETS
    SOURCES documents_test.cpp features_test.cpp
            job_runner_test.cpp keyboard_test.cpp layout_test.cpp recovery_test.cpp
            solving_test.cpp tools_test.cpp transport_test.cpp
    LIBRARIES sokoscope_window_fixture)
