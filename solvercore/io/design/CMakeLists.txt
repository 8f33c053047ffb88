target_sources(sokoscope_io PRIVATE
               cell_text.cpp fairness_text.cpp generator_text.cpp map_caption.cpp problem_text.cpp)
