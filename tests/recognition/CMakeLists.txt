sokoscope_add_test(recognition
    SOURCES labels_test.cpp mission_test.cpp recognition_test.cpp scan_oracle.cpp
    LIBRARIES sokoscope_planner)
