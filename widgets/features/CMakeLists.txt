file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(sokoscope_features STATIC ${sources})
target_link_libraries(sokoscope_features PUBLIC sokoscope_shell sokoscope_language)
sokoscope_configure_qt(sokoscope_features)
