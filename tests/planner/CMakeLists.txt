add_library(sokoscope_brute_force STATIC brute_force.cpp)
target_include_directories(sokoscope_brute_force PUBLIC ..)
target_link_libraries(sokoscope_brute_force PUBLIC sokoscope_rules)
sokoscope_configure(sokoscope_brute_force)

sokoscope_add_test(planner
    SOURCES constraints_test.cpp deadlock_test.cpp facade_test.cpp geometry_test.cpp mecanum_test.cpp
            partial_test.cpp proof_test.cpp pushing_test.cpp quality_test.cpp random_requests.cpp
    LIBRARIES sokoscope_planner_suite sokoscope_brute_force)
