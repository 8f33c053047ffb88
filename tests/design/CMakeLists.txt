sokoscope_add_test(design
                   SOURCES bomb_roles_test.cpp generator_test.cpp labellings_test.cpp problems_test.cpp
                   LIBRARIES sokoscope_tasks)
