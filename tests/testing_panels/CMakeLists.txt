sokoscope_add_test(testing_panels WIDGETS SOURCES testing_panels_test.cpp
                   LIBRARIES sokoscope_window_fixture sokoscope_test_solvers)
