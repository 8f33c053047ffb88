add_library(sokoscope_document STATIC
    alternatives.cpp
    document.cpp
    job_runner.cpp
    kept_plans.cpp
    map_document.cpp
    map_import.cpp
    map_session.cpp
    pasted_path.cpp
    played_path.cpp
    played_paths.cpp
    playhead.cpp
    solve_controller.cpp
    solve_options.cpp
    solve_relay.cpp
    timeline.cpp
    trace/trace_model.cpp
    trace/trace_recorder.cpp
    view_state.cpp
    what_if.cpp)
target_include_directories(sokoscope_document PUBLIC ..)
target_link_libraries(sokoscope_document PUBLIC sokoscope_tasks Qt6::Gui)
sokoscope_configure_qt(sokoscope_document)
