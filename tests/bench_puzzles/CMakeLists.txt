add_executable(bench_puzzles main.cpp)
target_link_libraries(bench_puzzles PRIVATE sokoscope_puzzles)
set_target_properties(bench_puzzles PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/testbin")
sokoscope_configure(bench_puzzles)
