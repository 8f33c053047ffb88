sokoscope_add_test(design_panels WIDGETS
                   SOURCES fairness_test.cpp galleries_test.cpp verdict_test.cpp
                   LIBRARIES sokoscope_window_fixture)
