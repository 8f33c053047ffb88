target_sources(sokoscope_runner PRIVATE
               duel.cpp duel_text.cpp external_solver.cpp map_bout.cpp map_trial.cpp process_tree.cpp
               rotation_trial.cpp solver_command.cpp)
