add_library(sokoscope_debugger STATIC
    blasts_panel.cpp
    compared_board.cpp
    comparison_stage.cpp
    debugger_feature.cpp
    diagnosis_actions.cpp
    diagnosis_panel.cpp
    differences_panel.cpp
    drive_bar.cpp
    export_actions.cpp
    export_dialog.cpp
    map_panel.cpp
    pairings_panel.cpp
    path_strip.cpp
    plans_panel.cpp
    recognition_panel.cpp
    remark_list.cpp
    steps_panel.cpp
    trace_dock.cpp
)
target_link_libraries(sokoscope_debugger PUBLIC sokoscope_views)
sokoscope_configure_qt(sokoscope_debugger)
