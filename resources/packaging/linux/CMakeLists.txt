# What `cmake --install` puts into a prefix, and the Debian package that CPack makes of it.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
set(documents ${share}/doc/grundyscope)

set(man_page ${CMAKE_CURRENT_BINARY_DIR}/grundyscope.1)
configure_file(${here}/grundyscope.1.in ${man_page} @ONLY)
set(changelog ${CMAKE_CURRENT_BINARY_DIR}/changelog)
configure_file(${here}/changelog ${changelog} COPYONLY)
# Debian wants the best compression, and no time in the file.
execute_process(COMMAND gzip --best --no-name --keep --force ${man_page} ${changelog} COMMAND_ERROR_IS_FATAL ANY)

install(TARGETS grundyscope)
install(FILES ${here}/grundyscope.desktop DESTINATION ${share}/applications)
install(FILES ${here}/org.grundyscope.Grundyscope.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${here}/grundyscope.xml DESTINATION ${share}/mime/packages)
install(FILES ${here}/grundyscope.bash DESTINATION ${share}/bash-completion/completions RENAME grundyscope)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/grundyscope.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/copyright ${changelog}.gz ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME grundyscope)
# The package leaves the library out.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};program;/")
# The format requires an address. The project has none, and this one cannot be delivered to.
set(CPACK_PACKAGE_CONTACT "The Grundyscope developers <developers@grundyscope.invalid>")
set(CPACK_PACKAGE_DESCRIPTION
    "Computes, plots and explains the Grundy values of Nim in which a move takes
between min(n) and max(n) counters from a heap of n. It has a window and a
command line.")
set(CPACK_STRIP_FILES ON)
# It needs the libraries of the release that built it, so its version names that: 0.3.0+debian12.
cmake_host_system_information(RESULT built_on QUERY DISTRIB_INFO)
set(CPACK_DEBIAN_PACKAGE_VERSION ${PROJECT_VERSION}+${built_on_ID}${built_on_VERSION_ID})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so hidden from dpkg-shlibdeps: Qt's platforms, and the fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-inter, fonts-dejavu-core")
include(CPack)
