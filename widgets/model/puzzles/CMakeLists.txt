add_library(sokoscope_puzzle_model STATIC
    puzzle_document.cpp puzzle_line.cpp puzzle_session.cpp puzzle_session_solving.cpp puzzle_tracer.cpp race.cpp)
target_link_libraries(sokoscope_puzzle_model PUBLIC sokoscope_model)
sokoscope_configure_qt(sokoscope_puzzle_model)
