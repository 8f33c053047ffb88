add_library(sokoscope_rules STATIC
    board.cpp cost.cpp cost_meter.cpp fill.cpp grid.cpp leg.cpp replay.cpp sight.cpp)
target_include_directories(sokoscope_rules PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/solvercore>)
sokoscope_configure(sokoscope_rules)
