sokoscope_add_test(language WIDGETS SOURCES language_test.cpp LIBRARIES sokoscope_window_fixture)
target_compile_definitions(test_language PRIVATE SOKOSCOPE_CLI="$<TARGET_FILE:sokoscope-cli>")
add_dependencies(test_language sokoscope-cli)
