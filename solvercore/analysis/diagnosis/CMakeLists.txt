target_sources(sokoscope_analysis PRIVATE blasts.cpp causes.cpp completion.cpp diagnosis.cpp lost_step.cpp path_style.cpp reads.cpp
               read_choice.cpp spoiled.cpp straighten.cpp waste.cpp waypoints.cpp)
