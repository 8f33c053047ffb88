add_library(sokoscope_design_panels STATIC
    box_cost_overlay.cpp
    cell_inspector.cpp
    design_feature.cpp
    fairness_panel.cpp
    finding_view.cpp
    gallery_view.cpp
    generator_form.cpp
    generator_panel.cpp
    labelling_view.cpp
    library_panel.cpp
    problems_panel.cpp
    tone_mark.cpp
    turn_histogram.cpp
    verdict_bar.cpp
)
target_link_libraries(sokoscope_design_panels PUBLIC sokoscope_views)
sokoscope_configure_qt(sokoscope_design_panels)
