target_sources(sokoscope_tasks PRIVATE
    car_link.cpp link_address.cpp logged_setting.cpp recording.cpp serial_link.cpp socket_links.cpp
    track_reader.cpp track_runs.cpp)
target_link_libraries(sokoscope_tasks PRIVATE Qt6::Network)

# Without it there are still files and sockets, and a serial port is refused with the reason.
if(TARGET Qt6::SerialPort)
    target_link_libraries(sokoscope_tasks PRIVATE Qt6::SerialPort)
    target_compile_definitions(sokoscope_tasks PUBLIC SOKOSCOPE_SERIAL_PORTS)
endif()
