target_sources(sokoscope_io PRIVATE diagnosis_json.cpp path_export.cpp remarks.cpp step_text.cpp)
