# The bundled maps, as resources under :/maps, for whatever links the file layer.
file(GLOB_RECURSE maps CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.txt)
list(REMOVE_ITEM maps CMakeLists.txt)
qt_add_resources(sokoscope_formats maps PREFIX /maps FILES ${maps})
