sokoscope_add_test(testing_panels WIDGETS SOURCES my_solver_test.cpp testing_panels_test.cpp
                   LIBRARIES sokoscope_window_fixture sokoscope_test_solvers)
