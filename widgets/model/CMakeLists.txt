add_library(sokoscope_model STATIC
    document.cpp
    drive.cpp
    grid_edits.cpp
    job_runner.cpp
    map_document.cpp
    map_session.cpp
    patch.cpp
    playhead.cpp
    recovery_store.cpp
    solve_controller.cpp
    solve_options.cpp
    solve_relay.cpp
    view_state.cpp
)
target_include_directories(sokoscope_model PUBLIC ..)
target_link_libraries(sokoscope_model PUBLIC sokoscope_analysis sokoscope_formats sokoscope_tasks Qt6::Gui)
sokoscope_configure_qt(sokoscope_model)

add_subdirectory(debug)
add_subdirectory(table)
add_subdirectory(trace)
add_subdirectory(design)
add_subdirectory(puzzles)
add_subdirectory(testing)
