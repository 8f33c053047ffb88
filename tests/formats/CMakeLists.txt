sokoscope_add_test(formats
    SOURCES map_faults_test.cpp map_forms_test.cpp map_frames_test.cpp map_logs_test.cpp
            map_notations_test.cpp map_round_trip_test.cpp text_file_test.cpp
    LIBRARIES sokoscope_formats)
