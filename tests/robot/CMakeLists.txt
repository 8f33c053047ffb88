sokoscope_add_test(robot
    SOURCES given_route_test.cpp motion_test.cpp robot_file_test.cpp
    LIBRARIES sokoscope_formats)
