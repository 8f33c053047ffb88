add_library(sokoscope_io STATIC
    codes.cpp cost_text.cpp csv.cpp dialect.cpp json_text.cpp map_folder.cpp map_overrides.cpp
    map_reader.cpp map_values.cpp map_writer.cpp messages.cpp names.cpp path_reader.cpp
    result_json.cpp text_encoding.cpp text_file.cpp
    reading/interpret.cpp reading/json_maps.cpp reading/line_maps.cpp reading/line_pieces.cpp
    reading/map_keys.cpp reading/path_cells.cpp reading/path_letters.cpp reading/path_points.cpp
    reading/row_run.cpp reading/row_scanner.cpp reading/sheet.cpp)
target_link_libraries(sokoscope_io PUBLIC sokoscope_analysis Qt6::Core)
sokoscope_configure(sokoscope_io)

# On Windows this file includes windows.h, whose macros must not reach the others.
set_source_files_properties(text_encoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")

# Each subfolder adds its sources to the target.
add_subdirectory(diagnosis)
add_subdirectory(design)
add_subdirectory(puzzles)
add_subdirectory(language)
