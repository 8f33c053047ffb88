target_sources(sokoscope_formats PRIVATE contest_set.cpp set_file.cpp set_sections.cpp)
