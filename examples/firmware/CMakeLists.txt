# A project of its own, in C alone, that uses the installed library as a team's would.
cmake_minimum_required(VERSION 3.22)
project(SokoscopeFirmwareExample LANGUAGES C)

find_package(Sokoscope 0.1 REQUIRED)

add_executable(mission mission.c)
target_link_libraries(mission PRIVATE Sokoscope::planner)
set_target_properties(mission PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
if(NOT MSVC)
    target_compile_options(mission PRIVATE -Wall -Wextra -Werror=pedantic)
endif()

if(EMSCRIPTEN)
    target_link_options(mission PRIVATE -sNODERAWFS -sWASM_ASYNC_COMPILATION=0 -sEXIT_RUNTIME)
elseif(MINGW)
    target_link_options(mission PRIVATE -static)
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL "cortex-m7")
    target_sources(mission PRIVATE cortex_m7/startup.c)
    target_link_options(mission PRIVATE --specs=rdimon.specs -nostartfiles -Wl,--gc-sections
                        "-T${CMAKE_CURRENT_SOURCE_DIR}/cortex_m7/mps2_an500.ld")
endif()
