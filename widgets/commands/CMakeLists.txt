add_library(sokoscope_commands STATIC
    solving.cpp
)
target_link_libraries(sokoscope_commands PUBLIC sokoscope_shell)
sokoscope_configure_qt(sokoscope_commands)
