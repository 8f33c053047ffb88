target_sources(sokoscope_analysis PRIVATE
    axes.cpp car_run.cpp cell_walk.cpp departure.cpp driven_path.cpp long_rests.cpp plan_follower.cpp
    planned_route.cpp pose.cpp pose_filter.cpp robot_fit.cpp simulated_car.cpp turning_points.cpp)
