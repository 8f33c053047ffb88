find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

add_library(sokoscope_language STATIC language.cpp)
target_include_directories(sokoscope_language PUBLIC ../..)
target_link_libraries(sokoscope_language PUBLIC Qt6::Core)
sokoscope_configure(sokoscope_language)

# Uncompressed, so that the translator reads it in place.
qt_add_lrelease(sokoscope_language TS_FILES "${PROJECT_SOURCE_DIR}/resources/sokoscope_zh_CN.ts"
                QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(sokoscope_language translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 OPTIONS --no-compress FILES ${catalogues})
