add_subdirectory(rules)
add_subdirectory(planner)

if(SOKOSCOPE_WITH_QT)
    add_subdirectory(analysis)
    add_subdirectory(puzzles)
    add_subdirectory(io)
    add_subdirectory(runner)
endif()
