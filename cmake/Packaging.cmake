# Installs the programs, and packs them: a .deb on Linux, and a ZIP with Qt inside on Windows and macOS.
include(GNUInstallDirs)

# On macOS the command-line programs sit in the bundle, to share its copy of Qt.
if(APPLE)
    set(program_dir sokoscope.app/Contents/MacOS)
    set_target_properties(sokoscope PROPERTIES MACOSX_BUNDLE_BUNDLE_NAME Sokoscope
                          MACOSX_BUNDLE_GUI_IDENTIFIER org.sokoscope.Sokoscope
                          MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}"
                          MACOSX_BUNDLE_BUNDLE_VERSION "${PROJECT_VERSION}")
    set_target_properties(sokoscope sokoscope-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
elseif(WIN32)
    set(program_dir .)
else()
    set(program_dir "${CMAKE_INSTALL_BINDIR}")
endif()
install(TARGETS sokoscope sokoscope-cli sokoscope-naive-solver BUNDLE DESTINATION . RUNTIME DESTINATION "${program_dir}")

if(WIN32 OR APPLE)
    set(data_dir .)
    set(doc_dir .)
    set(CPACK_GENERATOR ZIP)
endif()
if(WIN32)
    set(CPACK_SYSTEM_NAME windows)
    include(cmake/WindowsRuntime.cmake)
elseif(APPLE)
    # Qt 6.5 renamed the argument.
    set(script_argument OUTPUT_SCRIPT)
    if(Qt6_VERSION VERSION_LESS 6.5)
        set(script_argument FILENAME_VARIABLE)
    endif()
    qt_generate_deploy_app_script(TARGET sokoscope ${script_argument} deploy_script NO_UNSUPPORTED_PLATFORM_ERROR)
    install(SCRIPT "${deploy_script}")
else()
    set(data_dir "${CMAKE_INSTALL_DATADIR}/sokoscope")
    set(doc_dir "${CMAKE_INSTALL_DATADIR}/doc/sokoscope")
    set(CPACK_GENERATOR DEB)
    install(FILES resources/sokoscope.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES resources/icons/sokoscope.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()

file(GLOB readmes README*.md)
install(FILES ${readmes} DESTINATION "${doc_dir}")
install(DIRECTORY docs DESTINATION "${doc_dir}")
install(DIRECTORY examples DESTINATION "${doc_dir}")
install(DIRECTORY maps DESTINATION "${data_dir}" PATTERN CMakeLists.txt EXCLUDE)

set(SOKOSCOPE_EXTRA_FILES "" CACHE PATH "A folder whose contents go into the package too")
if(SOKOSCOPE_EXTRA_FILES)
    install(DIRECTORY "${SOKOSCOPE_EXTRA_FILES}/" DESTINATION "${data_dir}")
endif()

set(CPACK_PACKAGE_NAME sokoscope)
set(CPACK_PACKAGE_VENDOR Sokoscope)
set(CPACK_PACKAGE_CONTACT "The Sokoscope project" CACHE STRING "The maintainer named in the Debian package")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Design maps for the smart-car competition's Sokoban task, diagnose failed\nplans and compare solutions.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded at run time, where the scan of linked libraries cannot see them. The one for JPEG is
# part of libqt6gui6, which the scan does find.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-svg-plugins, qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
include(CPack)
