sokoscope_add_test(track
    SOURCES decoder_test.cpp following_test.cpp simulated_runs_test.cpp track_reader_test.cpp
    LIBRARIES sokoscope_tasks)
