add_library(sokoscope_canvas STATIC
    board_geometry.cpp
    board_layers.cpp
    board_painter.cpp
    board_view.cpp
    chapter_shape.cpp
    edit_tool.cpp
    floor_painter.cpp
    legend.cpp
    map_canvas.cpp
    marks.cpp
    overlay.h
    overlay_drawing.cpp
    paint_layer.cpp
    path_shape.cpp
    rulers.cpp
    sprites.cpp
    theme.cpp)
target_link_libraries(sokoscope_canvas PUBLIC sokoscope_document Qt6::Widgets)
sokoscope_configure_qt(sokoscope_canvas)
