add_library(sokoscope_common STATIC
    banner.cpp
    controls.cpp
    empty_state.cpp
    flat_style.cpp
    fonts.cpp
    form_rows.cpp
    icons.cpp
    option_form.cpp
    run_controls.cpp
    side_by_side.cpp
    survey_status.cpp
    text_table.cpp
    text_table_model.cpp
    time_split_bar.cpp
    tone_mark.cpp
    toned_label.cpp)
target_link_libraries(sokoscope_common PUBLIC sokoscope_canvas Qt6::Svg)
sokoscope_configure_qt(sokoscope_common)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(sokoscope_common icons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${icons})
