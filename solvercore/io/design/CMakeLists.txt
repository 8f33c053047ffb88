target_sources(sokoscope_io PRIVATE fairness_text.cpp generator_text.cpp map_caption.cpp problem_text.cpp)
