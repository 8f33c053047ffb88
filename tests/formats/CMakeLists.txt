sokoscope_add_test(formats
    SOURCES map_faults_test.cpp map_forms_test.cpp map_round_trip_test.cpp path_reader_test.cpp
            text_file_test.cpp
    LIBRARIES sokoscope_formats)
