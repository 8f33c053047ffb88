target_sources(sokoscope_analysis PRIVATE
               generator.cpp judge.cpp layout.cpp placement.cpp rooms.cpp shapes.cpp site.cpp)
