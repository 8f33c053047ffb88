add_executable(bench_generate main.cpp)
target_link_libraries(bench_generate PRIVATE sokoscope_tasks)
set_target_properties(bench_generate PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/testbin")
sokoscope_configure(bench_generate)
