target_sources(sokoscope_runner PRIVATE design_runs.cpp)
