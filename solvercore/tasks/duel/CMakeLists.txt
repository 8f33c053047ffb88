target_sources(sokoscope_tasks PRIVATE
               batch_script.cpp duel.cpp duel_text.cpp exit_status.cpp external_solver.cpp finding_files.cpp
               map_answers.cpp map_trial.cpp process_tree.cpp rotation_trial.cpp single_answer.cpp solver_command.cpp)
sokoscope_includes_windows_h(sokoscope_tasks process_tree.cpp)
