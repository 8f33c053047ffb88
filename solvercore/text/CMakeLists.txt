add_library(sokoscope_text STATIC
    codes.cpp
    contest_text.cpp
    cost_text.cpp
    design/cell_text.cpp
    design/fairness_text.cpp
    design/generator_text.cpp
    design/problem_text.cpp
    diagnosis/remarks.cpp
    diagnosis/step_text.cpp
    diagnosis/style_text.cpp
    messages.cpp
    names.cpp
    object_names.cpp
    puzzles/puzzle_messages.cpp
    story/story_text.cpp
    track/track_text.cpp)
target_link_libraries(sokoscope_text PUBLIC sokoscope_analysis sokoscope_puzzles Qt6::Core)
sokoscope_configure(sokoscope_text)

add_subdirectory(language)
