option(SOKOSCOPE_WERROR "Treat compiler warnings as errors" OFF)

# Warnings and source encoding, the same for every target of the project.
function(sokoscope_configure target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj $<$<BOOL:${SOKOSCOPE_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                               $<$<BOOL:${SOKOSCOPE_WERROR}>:-Werror>)
    endif()
endfunction()

# The same for a target that uses Qt.
function(sokoscope_configure_qt target)
    sokoscope_configure(${target})
    # moc 6.4 cannot parse libstdc++'s <concepts>, so its include guard is set.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
endfunction()

# sokoscope_includes_windows_h(TARGET FILE...): keeps that header's macros from the target's other files.
function(sokoscope_includes_windows_h target)
    set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
endfunction()

# Gives a program its icon and version on Windows. The Task Manager shows the description.
function(sokoscope_describe_program target description)
    if(WIN32)
        configure_file("${PROJECT_SOURCE_DIR}/resources/sokoscope.rc.in" ${target}.rc @ONLY)
        target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
    endif()
endfunction()
