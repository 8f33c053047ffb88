target_sources(sokoscope_model PRIVATE
    fairness_survey.cpp
    finding_list.cpp
    generator_run.cpp
    labelling_table.cpp
    live_verdict.cpp
    map_gallery.cpp
    map_library.cpp
    shown_facts.cpp
)
