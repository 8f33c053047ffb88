target_sources(sokoscope_planner PRIVATE
    approaches.cpp
    labellings.cpp
    leg_plan_estimate.cpp
    plan_estimate.cpp
    recognition.cpp
    route.cpp
    route_judge.cpp
    route_search.cpp
    scan_game.cpp
    tour_estimate.cpp
    tour_search.cpp)
