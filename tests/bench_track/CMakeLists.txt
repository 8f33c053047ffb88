add_executable(bench_track main.cpp)
target_link_libraries(bench_track PRIVATE sokoscope_window_fixture)
set_target_properties(bench_track PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/testbin")
sokoscope_configure(bench_track)
