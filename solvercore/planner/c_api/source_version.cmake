# Runs at every build, and rewrites OUTPUT only when the commit has changed. `git archive` fills in the next line.
set(commit "$Format:%h$")
if(commit MATCHES "Format")
    set(commit "")
    if(EXISTS "${SOURCE_DIR}/.git")
        execute_process(COMMAND git describe --always --dirty --exclude=* WORKING_DIRECTORY "${SOURCE_DIR}"
                        OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    endif()
endif()
if(commit STREQUAL "")
    set(commit unknown)
endif()
file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT
     "#define SOKOSCOPE_LIBRARY_VERSION \"${VERSION}\"\n#define SOKOSCOPE_SOURCE_COMMIT \"${commit}\"\n")
