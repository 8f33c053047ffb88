add_library(sokoscope_analysis STATIC frames.cpp given_path.cpp motion.cpp search_memory.cpp whole_path.cpp)
target_link_libraries(sokoscope_analysis PUBLIC sokoscope_planner)
sokoscope_configure(sokoscope_analysis)
sokoscope_includes_windows_h(sokoscope_analysis search_memory.cpp)

# Each subfolder adds its sources to the target.
add_subdirectory(design)
add_subdirectory(diagnosis)
add_subdirectory(generator)
add_subdirectory(shrink)
add_subdirectory(story)
add_subdirectory(track)
