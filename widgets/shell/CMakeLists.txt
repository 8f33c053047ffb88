add_library(sokoscope_shell STATIC
    actions.cpp
    docks.cpp
    documents.cpp
    documents_opening.cpp
    file_dialogs.cpp
    import_banner.cpp
    manual_topic.cpp
    map_panel.cpp
    map_tab.cpp
    menu_layout.cpp
    messages.cpp
    overlays.cpp
    preview_tab.cpp
    shell.cpp
    tab.cpp
    turn_choice.cpp)
target_link_libraries(sokoscope_shell PUBLIC sokoscope_common)
sokoscope_configure_qt(sokoscope_shell)
