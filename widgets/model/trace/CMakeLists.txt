target_sources(sokoscope_model PRIVATE trace_model.cpp trace_recorder.cpp)
