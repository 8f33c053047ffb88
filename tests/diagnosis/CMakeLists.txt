sokoscope_add_test(diagnosis
    SOURCES causes_test.cpp lost_step_test.cpp export_test.cpp frames_test.cpp route_test.cpp
            story_test.cpp wording_test.cpp
    LIBRARIES sokoscope_tasks)
