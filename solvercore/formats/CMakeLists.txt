add_library(sokoscope_formats STATIC
    csv.cpp
    json/diagnosis_json.cpp
    json/json_text.cpp
    json/result_json.cpp
    json/track_json.cpp
    puzzles/puzzle_file.cpp
    puzzles/puzzle_json.cpp
    puzzles/puzzle_text.cpp
    puzzles/uva_rotation.cpp
    robot_file.cpp
    text_cleanup.cpp
    text_encoding.cpp
    text_file.cpp)
target_link_libraries(sokoscope_formats PUBLIC sokoscope_text)
sokoscope_configure(sokoscope_formats)
sokoscope_includes_windows_h(sokoscope_formats text_encoding.cpp)

# Each subfolder adds its sources to the target.
add_subdirectory(maps)
add_subdirectory(paths)
add_subdirectory(pictures)
add_subdirectory(sets)
add_subdirectory(track)
