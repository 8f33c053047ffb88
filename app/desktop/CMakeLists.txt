add_library(sokoscope_desktop STATIC main_window.cpp)
target_include_directories(sokoscope_desktop PUBLIC ..)
target_link_libraries(sokoscope_desktop PUBLIC sokoscope_features)
sokoscope_configure_qt(sokoscope_desktop)

add_executable(sokoscope WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(sokoscope PRIVATE sokoscope_desktop)
target_compile_definitions(sokoscope PRIVATE SOKOSCOPE_VERSION="${PROJECT_VERSION}")
sokoscope_configure_qt(sokoscope)
