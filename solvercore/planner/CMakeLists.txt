add_library(sokoscope_planner STATIC
    board_facts.cpp candidates.cpp constraints.cpp labels.cpp mission.cpp partial.cpp planner.cpp)
target_link_libraries(sokoscope_planner PUBLIC sokoscope_rules)
sokoscope_configure(sokoscope_planner)
add_subdirectory(delivery)
add_subdirectory(recognition)
add_subdirectory(c_api)
