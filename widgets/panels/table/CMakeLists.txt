# Views that know no game. The trace and compare folders add theirs.
add_library(sokoscope_views STATIC text_table.cpp)
target_link_libraries(sokoscope_views PUBLIC sokoscope_shell)
sokoscope_configure_qt(sokoscope_views)
