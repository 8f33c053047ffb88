add_library(sokoscope_planner STATIC
    board_facts.cpp candidates.cpp constraints.cpp labels.cpp mission.cpp partial.cpp planner.cpp)
target_link_libraries(sokoscope_planner PUBLIC sokoscope_rules)
sokoscope_configure(sokoscope_planner)

# GCC's own limits leave the bitboard steps of the inner loops as calls. Firmware has no flash or stack to spare.
if(SOKOSCOPE_WITH_QT AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(sokoscope_planner PRIVATE
        $<$<CONFIG:Release>:--param=inline-unit-growth=400 --param=max-inline-insns-single=400
                            --param=max-inline-insns-auto=100>)
endif()

# For firmware with little flash. The two programs need all of the planner.
if(NOT SOKOSCOPE_WITH_QT)
    option(SOKOSCOPE_QUICK_ONLY "Leave out what quick effort never uses" OFF)
    option(SOKOSCOPE_NO_MECANUM "Leave out the planning for a mecanum car" OFF)
    add_compile_definitions($<$<BOOL:${SOKOSCOPE_QUICK_ONLY}>:SOKOSCOPE_QUICK_ONLY>
                            $<$<BOOL:${SOKOSCOPE_NO_MECANUM}>:SOKOSCOPE_NO_MECANUM>)
endif()

add_subdirectory(delivery)
add_subdirectory(recognition)
add_subdirectory(c_api)
