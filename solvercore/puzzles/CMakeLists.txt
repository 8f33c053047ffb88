add_library(sokoscope_puzzles STATIC
    fifteen/fifteen.cpp
    fifteen/pattern_database.cpp
    fifteen/pattern_space.cpp
    fifteen/placements.cpp
    klotski/klotski.cpp
    klotski/klotski_space.cpp
    klotski/levels.cpp
    position.cpp
    rotation/distance_table.cpp
    rotation/rotation.cpp
    search/meter.cpp
    solve.cpp)
target_include_directories(sokoscope_puzzles PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/solvercore>)
sokoscope_configure(sokoscope_puzzles)
