sokoscope_add_test(robot_window WIDGETS
    SOURCES contest_rules_test.cpp mecanum_replay_test.cpp robot_choice_test.cpp
    LIBRARIES sokoscope_window_fixture)
