add_executable(sokoscope-cli
    arguments.cpp commands.cpp console.cpp help.cpp main.cpp map_options.cpp output_file.cpp solve_options.cpp
    solve_command.cpp solve_report.cpp
    batch_command.cpp convert_command.cpp duel_command.cpp
    check_command.cpp check_report.cpp generate_command.cpp
    export_command.cpp path_options.cpp verify_command.cpp
    verify_input.cpp
    constraint_options.cpp
    explain_command.cpp
    puzzle_command.cpp puzzle_options.cpp
    set_command.cpp set_report.cpp
    track_command.cpp track_options.cpp track_source.cpp
)
target_include_directories(sokoscope-cli PRIVATE ..)
target_compile_definitions(sokoscope-cli PRIVATE SOKOSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sokoscope-cli PRIVATE sokoscope_tasks sokoscope_language)
sokoscope_configure(sokoscope-cli)
sokoscope_describe_program(sokoscope-cli "Sokoscope command line")
sokoscope_includes_windows_h(sokoscope-cli console.cpp)
