# Installs, beside the programs, what they need on a Windows with no Qt. Qt's own deployment tool cannot run in a
# cross build, and would add much that is never loaded.

foreach(module Core Gui Network PrintSupport SerialPort Svg Widgets)
    if(TARGET Qt6::${module})
        install(IMPORTED_RUNTIME_ARTIFACTS Qt6::${module} RUNTIME DESTINATION .)
    endif()
endforeach()

set(qt_dir "${QT6_INSTALL_PREFIX}")
foreach(plugin platforms/qwindows imageformats/qjpeg)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES "${qt_dir}/${QT6_INSTALL_PLUGINS}/${plugin}.dll" DESTINATION plugins/${kind})
endforeach()
install(FILES "${qt_dir}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm" DESTINATION translations)
file(WRITE "${PROJECT_BINARY_DIR}/qt.conf" "[Paths]\nPrefix = .\n")
install(FILES "${PROJECT_BINARY_DIR}/qt.conf" DESTINATION .)

if(MINGW)
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_dir)
    foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
        find_file(SOKOSCOPE_${library} ${library}.dll REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
                  PATHS "${compiler_dir}" ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
        install(FILES "${SOKOSCOPE_${library}}" DESTINATION .)
    endforeach()
    # Their symbols are half the size of the package.
    install(CODE "file(GLOB_RECURSE libraries \"\${CMAKE_INSTALL_PREFIX}/Qt6*.dll\" \"\${CMAKE_INSTALL_PREFIX}/lib*.dll\")
                  execute_process(COMMAND \"${CMAKE_STRIP}\" \${libraries} COMMAND_ERROR_IS_FATAL ANY)")
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()

install(FILES resources/THIRD-PARTY.txt DESTINATION licenses)
