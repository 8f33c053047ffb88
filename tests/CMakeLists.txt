find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(sokoscope_test_support STATIC support/boards.cpp support/test_registry.cpp)
target_include_directories(sokoscope_test_support PUBLIC .)
target_link_libraries(sokoscope_test_support PUBLIC sokoscope_rules Qt6::Test)
target_compile_definitions(sokoscope_test_support PUBLIC SOKOSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
sokoscope_configure(sokoscope_test_support)

add_library(sokoscope_test_core_main STATIC support/core_main.cpp)
target_link_libraries(sokoscope_test_core_main PUBLIC sokoscope_test_support)
sokoscope_configure(sokoscope_test_core_main)

add_library(sokoscope_test_widgets_main STATIC support/widgets_main.cpp)
target_link_libraries(sokoscope_test_widgets_main PUBLIC sokoscope_test_support Qt6::Widgets)
sokoscope_configure(sokoscope_test_widgets_main)

# The test programs that need no window. Their tests have the label "core".
add_custom_target(core_tests)

# sokoscope_add_test(NAME [WIDGETS] SOURCES file... LIBRARIES target...)
# One program, test_NAME, that runs every class registered with SOKOSCOPE_TEST in its sources.
function(sokoscope_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${arg_SOURCES})
    target_link_libraries(test_${name} PRIVATE ${arg_LIBRARIES}
                          $<IF:$<BOOL:${arg_WIDGETS}>,sokoscope_test_widgets_main,sokoscope_test_core_main>)
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/testbin")
    sokoscope_configure_qt(test_${name})
    add_test(NAME ${name} COMMAND test_${name})
    if(NOT arg_WIDGETS)
        add_dependencies(core_tests test_${name})
        set_tests_properties(${name} PROPERTIES LABELS core)
    endif()
endfunction()

# Every folder with a CMakeLists.txt is a group of tests or benchmarks.
file(GLOB groups CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(group IN LISTS groups)
    cmake_path(GET group PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
