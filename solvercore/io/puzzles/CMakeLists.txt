target_sources(sokoscope_io PRIVATE
    puzzle_file.cpp puzzle_json.cpp puzzle_messages.cpp puzzle_text.cpp uva_rotation.cpp)
target_link_libraries(sokoscope_io PUBLIC sokoscope_puzzles)
