add_library(sokoscope_shell STATIC
    docks.cpp
    import_banner.cpp
    map_panel.cpp
    map_tab.cpp
    menu_layout.cpp
    preview_tab.cpp
    shell.cpp
    shell_files.cpp
    shell_tabs.cpp
    tab.cpp)
target_link_libraries(sokoscope_shell PUBLIC sokoscope_common)
sokoscope_configure_qt(sokoscope_shell)
