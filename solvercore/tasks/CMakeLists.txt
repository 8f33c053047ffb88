find_package(Threads REQUIRED)

add_library(sokoscope_tasks STATIC
    check.cpp explain.cpp export.cpp log_frames.cpp solve.cpp solve_options.cpp solve_runner.cpp
    thread_team.cpp verify.cpp worker_pool.cpp)
target_link_libraries(sokoscope_tasks PUBLIC sokoscope_formats PRIVATE Threads::Threads)
sokoscope_configure(sokoscope_tasks)

# Each subfolder adds its sources to the target.
add_subdirectory(design)
add_subdirectory(puzzles)
add_subdirectory(batch)
add_subdirectory(duel)
add_subdirectory(sets)
add_subdirectory(track)
