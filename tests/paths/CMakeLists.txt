sokoscope_add_test(paths
    SOURCES path_forms_test.cpp path_frames_test.cpp path_reader_test.cpp path_runs_test.cpp
    LIBRARIES sokoscope_formats)
