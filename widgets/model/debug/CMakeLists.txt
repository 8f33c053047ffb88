target_sources(sokoscope_model PRIVATE comparison.cpp diagnoser.cpp drives.cpp hand_driver.cpp kept_plans.cpp
               label_trial.cpp map_trace.cpp pairing_ranker.cpp pasted_path.cpp planner_tracer.cpp
               step_table_model.cpp)
