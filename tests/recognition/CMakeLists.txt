sokoscope_add_test(recognition
    SOURCES labels_test.cpp mission_test.cpp more_test.cpp recognition_test.cpp scan_oracle.cpp tour_test.cpp
    LIBRARIES sokoscope_planner sokoscope_brute_force)
