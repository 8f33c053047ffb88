add_library(sokoscope_puzzle_canvas STATIC
    fifteen_painter.cpp
    fifteen_tools.cpp
    klotski_dragger.cpp
    klotski_painter.cpp
    klotski_tools.cpp
    puzzle_board.cpp
    puzzle_painters.cpp
    puzzle_shapes.cpp
    puzzle_view.cpp
    rotation_painter.cpp
    rotation_tools.cpp)
target_link_libraries(sokoscope_puzzle_canvas PUBLIC sokoscope_canvas sokoscope_puzzle_model)
sokoscope_configure_qt(sokoscope_puzzle_canvas)
