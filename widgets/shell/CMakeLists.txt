add_library(sokoscope_shell STATIC
    banner.cpp
    dock_layout.cpp
    empty_state.cpp
    flat_style.cpp
    icons.cpp
    import_banner.cpp
    map_tab.cpp
    menu_layout.cpp
    shell.cpp
    shell_files.cpp
    shell_tabs.cpp
    solve_report.cpp
    tab.cpp
)
target_link_libraries(sokoscope_shell PUBLIC sokoscope_canvas Qt6::Svg)
sokoscope_configure_qt(sokoscope_shell)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(sokoscope_shell icons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${icons})
