sokoscope_add_test(cli
    SOURCES
        batch_duel_test.cpp explain_test.cpp frame_test.cpp solve_convert_test.cpp
        verify_export_test.cpp verify_log_test.cpp
        puzzle_command_test.cpp robot_test.cpp
        check_generate_test.cpp
        set_command_test.cpp
    LIBRARIES sokoscope_formats sokoscope_test_solvers)
target_compile_definitions(test_cli PRIVATE SOKOSCOPE_CLI="$<TARGET_FILE:sokoscope-cli>")
add_dependencies(test_cli sokoscope-cli)
