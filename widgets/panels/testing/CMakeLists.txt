add_library(sokoscope_testing_panels STATIC
    batch_panel.cpp duel_form.cpp duel_panel.cpp preview_tab.cpp run_controls.cpp testing_feature.h)
target_link_libraries(sokoscope_testing_panels PUBLIC sokoscope_debugger)
sokoscope_configure_qt(sokoscope_testing_panels)
