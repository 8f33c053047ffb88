option(SOKOSCOPE_FUZZ "Build the libFuzzer programs; needs Clang" OFF)

add_library(sokoscope_fuzz_targets STATIC
    c_api_fuzz.cpp document_fuzz.cpp map_fuzz.cpp path_fuzz.cpp picture_fuzz.cpp puzzle_fuzz.cpp set_fuzz.cpp
    track_fuzz.cpp)
target_link_libraries(sokoscope_fuzz_targets PUBLIC sokoscope_tasks PRIVATE sokoscope_c)
sokoscope_configure(sokoscope_fuzz_targets)

sokoscope_add_test(fuzz_inputs SOURCES fuzz_inputs_test.cpp LIBRARIES sokoscope_fuzz_targets)

if(SOKOSCOPE_FUZZ)
    add_executable(fuzzer fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE sokoscope_fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    sokoscope_configure(fuzzer)
endif()
