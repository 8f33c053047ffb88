add_executable(mock_solver mock_solver.cpp)
set_target_properties(mock_solver PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/testbin")
target_link_libraries(mock_solver PRIVATE sokoscope_tasks)
sokoscope_configure(mock_solver)

# For every test that runs a duel.
add_library(sokoscope_test_solvers INTERFACE)
target_compile_definitions(sokoscope_test_solvers INTERFACE MOCK_SOLVER="$<TARGET_FILE:mock_solver>"
                           NAIVE_SOLVER="$<TARGET_FILE:sokoscope-naive-solver>")
add_dependencies(sokoscope_test_solvers mock_solver sokoscope-naive-solver)

sokoscope_add_test(tasks
    SOURCES batch_test.cpp search_memory_test.cpp shrink_test.cpp solve_runner_test.cpp use_cases_test.cpp
        worker_pool_test.cpp
    LIBRARIES sokoscope_tasks)
sokoscope_includes_windows_h(test_tasks search_memory_test.cpp)
sokoscope_add_test(duel
    SOURCES duel_test.cpp external_solver_test.cpp
    LIBRARIES sokoscope_tasks sokoscope_test_solvers)
