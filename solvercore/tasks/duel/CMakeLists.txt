target_sources(sokoscope_tasks PRIVATE
               duel.cpp duel_text.cpp external_solver.cpp finding_files.cpp map_answers.cpp map_trial.cpp
               process_tree.cpp rotation_trial.cpp single_answer.cpp solver_command.cpp)

# On Windows this file includes windows.h, whose macros must not reach the others.
set_source_files_properties(process_tree.cpp TARGET_DIRECTORY sokoscope_tasks
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
