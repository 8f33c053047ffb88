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
