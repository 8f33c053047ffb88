add_library(sokoscope_formats STATIC
    csv.cpp
    json/diagnosis_json.cpp
    json/json_text.cpp
    json/result_json.cpp
    maps/dialect.cpp
    maps/map_caption.cpp
    maps/map_folder.cpp
    maps/map_overrides.cpp
    maps/map_reader.cpp
    maps/map_values.cpp
    maps/map_writer.cpp
    maps/reading/interpret.cpp
    maps/reading/json_maps.cpp
    maps/reading/line_maps.cpp
    maps/reading/line_pieces.cpp
    maps/reading/map_keys.cpp
    maps/reading/row_run.cpp
    maps/reading/row_scanner.cpp
    maps/reading/sheet.cpp
    paths/path_export.cpp
    paths/path_reader.cpp
    paths/reading/path_cells.cpp
    paths/reading/path_letters.cpp
    paths/reading/path_points.cpp
    puzzles/puzzle_file.cpp
    puzzles/puzzle_json.cpp
    puzzles/puzzle_text.cpp
    puzzles/uva_rotation.cpp
    text_cleanup.cpp
    text_encoding.cpp
    text_file.cpp)
target_link_libraries(sokoscope_formats PUBLIC sokoscope_text)
sokoscope_configure(sokoscope_formats)

# On Windows this file includes windows.h, whose macros must not reach the others.
set_source_files_properties(text_encoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
