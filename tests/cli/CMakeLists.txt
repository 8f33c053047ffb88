sokoscope_add_test(cli
    SOURCES
        batch_duel_test.cpp explain_test.cpp frame_test.cpp solve_convert_test.cpp
        verify_export_test.cpp verify_log_test.cpp
        puzzle_command_test.cpp robot_test.cpp
        check_generate_test.cpp
        set_command_test.cpp track_test.cpp
    LIBRARIES sokoscope_formats sokoscope_test_solvers Qt6::Network)
target_compile_definitions(test_cli PRIVATE SOKOSCOPE_CLI="$<TARGET_FILE:sokoscope-cli>"
                           SOKOSCOPE_POSE_PRINTF="$<TARGET_FILE:pose-printf>")
add_dependencies(test_cli sokoscope-cli pose-printf)
