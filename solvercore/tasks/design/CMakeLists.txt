target_sources(sokoscope_tasks PRIVATE design_runs.cpp)
