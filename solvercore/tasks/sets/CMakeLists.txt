target_sources(sokoscope_tasks PRIVATE
    level_findings.cpp level_generator.cpp level_sources.cpp level_survey.cpp organisers_files.cpp
    played_level.cpp set_json.cpp set_text.cpp)
