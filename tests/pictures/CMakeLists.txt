# The window's tests and the benchmark draw with it too.
add_library(sokoscope_drawn_pictures STATIC drawn_pictures.cpp simulated_camera.cpp)
target_link_libraries(sokoscope_drawn_pictures PUBLIC sokoscope_formats sokoscope_test_support)
sokoscope_configure(sokoscope_drawn_pictures)

sokoscope_add_test(pictures
    SOURCES board_finder_test.cpp picture_file_test.cpp
    LIBRARIES sokoscope_drawn_pictures)
target_compile_definitions(test_pictures PRIVATE SOKOSCOPE_CLI="$<TARGET_FILE:sokoscope-cli>")
add_dependencies(test_pictures sokoscope-cli)
