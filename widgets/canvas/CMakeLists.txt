add_library(sokoscope_canvas STATIC
    board_geometry.cpp
    board_layers.cpp
    board_painter.cpp
    board_view.cpp
    legend.cpp
    map_canvas.cpp
    marks.cpp
    overlay.h
    paint_layer.cpp
    path_shape.cpp
    rulers.cpp
    sprites.cpp
    terrain_painter.cpp
    theme.cpp
    tools/editor.cpp
    tools/editor_commands.cpp
    tools/editor_keys.cpp
    tools/editor_painter.cpp
    tools/label_field.cpp
    tools/tool.cpp
)
target_link_libraries(sokoscope_canvas PUBLIC sokoscope_model Qt6::Widgets)
sokoscope_configure_qt(sokoscope_canvas)

add_subdirectory(overlays)
add_subdirectory(puzzles)
