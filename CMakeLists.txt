cmake_minimum_required(VERSION 3.22)
project(Sokoscope VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Map editor and visual debugger for Sokoban with bombs")

option(SOKOSCOPE_WITH_QT "Build the two programs; without them only the planner library is built" ON)
option(SOKOSCOPE_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Targets.cmake)

if(SOKOSCOPE_WITH_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Widgets Svg
                 OPTIONAL_COMPONENTS PrintSupport SerialPort)
elseif(NOT MSVC)
    # So that C programs and firmware link the library with no C++ run time.
    add_compile_options(-fno-exceptions -fno-rtti)
endif()

add_subdirectory(solvercore)

if(SOKOSCOPE_WITH_QT)
    add_subdirectory(maps)
    add_subdirectory(widgets)
    add_subdirectory(app)
    add_subdirectory(examples/naive_solver)
    include(cmake/Packaging.cmake)
    if(SOKOSCOPE_TESTS)
        enable_testing()
        add_subdirectory(examples/pose_printf)
        add_subdirectory(tests)
    endif()
endif()
