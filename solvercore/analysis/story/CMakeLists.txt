target_sources(sokoscope_analysis PRIVATE alignment.cpp blast_use.cpp chapters.cpp)
