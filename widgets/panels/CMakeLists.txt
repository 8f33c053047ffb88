# Each folder is a feature, with a target of its own.
add_subdirectory(table)
add_subdirectory(trace)
add_subdirectory(compare)
add_subdirectory(debug)
add_subdirectory(design)
add_subdirectory(puzzles)
add_subdirectory(testing)
