set(write_version "${CMAKE_COMMAND}" "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}" "-DVERSION=${PROJECT_VERSION}"
    "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/source_version.h" -P "${CMAKE_CURRENT_SOURCE_DIR}/source_version.cmake")
execute_process(COMMAND ${write_version}) # So that the linter finds the header before any build.
add_custom_target(sokoscope_source_version COMMAND ${write_version} BYPRODUCTS source_version.h VERBATIM)

# One archive with the rules and the planner in it, so that a firmware project adds a single file.
add_library(sokoscope_c STATIC c_api.cpp c_input.cpp c_output.cpp c_route.cpp
            $<TARGET_OBJECTS:sokoscope_rules> $<TARGET_OBJECTS:sokoscope_planner>)
add_library(Sokoscope::planner ALIAS sokoscope_c)
add_dependencies(sokoscope_c sokoscope_source_version)
set_target_properties(sokoscope_c PROPERTIES OUTPUT_NAME sokoscope EXPORT_NAME planner
                      ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
target_include_directories(sokoscope_c
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
    PRIVATE "${PROJECT_SOURCE_DIR}/solvercore" "${CMAKE_CURRENT_BINARY_DIR}")
sokoscope_configure(sokoscope_c)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "cortex-m7")
    target_sources(sokoscope_c PRIVATE arm_bit_counts.cpp)
    set_source_files_properties(arm_bit_counts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

if(NOT SOKOSCOPE_WITH_QT)
    include(GNUInstallDirs)
    include(CMakePackageConfigHelpers)
    set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Sokoscope")
    write_basic_package_version_file(SokoscopeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
    install(TARGETS sokoscope_c EXPORT Sokoscope)
    install(FILES include/sokoscope.h DESTINATION include)
    install(EXPORT Sokoscope NAMESPACE Sokoscope:: FILE SokoscopeConfig.cmake DESTINATION "${package_dir}")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/SokoscopeConfigVersion.cmake" DESTINATION "${package_dir}")
endif()
