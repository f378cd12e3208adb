include(CMakePackageConfigHelpers)
set(packaging ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS mazeview COMPONENT program)
install(FILES ${packaging}/mazeview.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT program)
install(FILES ${packaging}/mazeview.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT program)
install(FILES README.md CHANGELOG.md TYPE DOC COMPONENT program)
install(DIRECTORY docs TYPE DOC COMPONENT program)

# The licences of what is built in come from the packages that it was built with.
set(licences ${CMAKE_INSTALL_DOCDIR}/licences)
foreach(package fonts-inter libimgui-dev libglm-dev libcli11-dev nlohmann-json3-dev python3-glad)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${licences} RENAME ${package} COMPONENT program OPTIONAL)
endforeach()

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mazeview)
install(TARGETS engine_glad engine_core engine_io engine_render engine_platform maze_core maze_formats maze_scene maze_view
        EXPORT mazeview ARCHIVE COMPONENT libraries)
install(DIRECTORY engine maze shaders ${PROJECT_BINARY_DIR}/glad/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mazeview
        COMPONENT libraries FILES_MATCHING REGEX "\\.(hpp|h|inc)$" PATTERN app EXCLUDE PATTERN cmake EXCLUDE)
install(EXPORT mazeview NAMESPACE mazeview:: FILE targets.cmake DESTINATION ${config_folder} COMPONENT libraries)
write_basic_package_version_file(mazeview-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${packaging}/mazeview-config.cmake ${PROJECT_BINARY_DIR}/mazeview-config-version.cmake
              engine/cmake/dependencies.cmake DESTINATION ${config_folder} COMPONENT libraries)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The mazeview project")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};mazeview;program;/")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Fly or walk through seeded mazes, build them from your own wall meshes,\nand export them.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, libgl1-mesa-dri")
include(CPack)
