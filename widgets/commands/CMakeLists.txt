add_library(sokoscope_commands STATIC
    appearance.cpp
    autosave.cpp
    board_view_menu.cpp
    editing.cpp
    file_link.cpp
    files.cpp
    help.cpp
    language_menu.cpp
    map_highlighter.cpp
    map_menu.cpp
    opening.cpp
    options_panel.cpp
    solving.cpp
    text_panel.cpp
    timeline_bar.cpp
    tool_palette.cpp
    transport.cpp
)
target_link_libraries(sokoscope_commands PUBLIC sokoscope_shell sokoscope_language)
sokoscope_configure_qt(sokoscope_commands)
