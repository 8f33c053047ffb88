add_library(sokoscope_puzzle_panels STATIC
    depth_chart.cpp
    install_puzzles.cpp
    puzzle_setup.cpp
    puzzle_tab.cpp
    race_panel.cpp
    race_stage.cpp
    racer_text.cpp)
target_link_libraries(sokoscope_puzzle_panels PUBLIC sokoscope_puzzle_canvas sokoscope_shell sokoscope_views)
sokoscope_configure_qt(sokoscope_puzzle_panels)
