add_executable(bench_reading bench_reading.cpp)
set_target_properties(bench_reading PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/testbin")
target_link_libraries(bench_reading PRIVATE sokoscope_io)
sokoscope_configure(bench_reading)
