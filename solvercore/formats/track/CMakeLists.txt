target_sources(sokoscope_formats PRIVATE
    number_line.cpp pose_fields.cpp pose_writer.cpp stream_format.cpp track_decoder.cpp)
