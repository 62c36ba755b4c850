# Install rules, the CMake and pkg-config packages, and the archive. All paths in them are relative, so they can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(raum_package_dir ${CMAKE_INSTALL_DATADIR}/cmake/raum)
set(raum_pkgconfig_dir ${CMAKE_INSTALL_DATADIR}/pkgconfig)

install(DIRECTORY include/raum TYPE INCLUDE FILES_MATCHING PATTERN *.hpp)
install(FILES LICENSE TYPE DOC)
if(EXISTS ${PROJECT_SOURCE_DIR}/debug)
    install(DIRECTORY debug DESTINATION ${CMAKE_INSTALL_DATADIR}/raum PATTERN __pycache__ EXCLUDE)
endif()

install(TARGETS raum EXPORT raum INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT raum NAMESPACE raum:: FILE raumTargets.cmake DESTINATION ${raum_package_dir})
install(FILES cmake/raumConfig.cmake cmake/Module.cmake modules/raum.cppm DESTINATION ${raum_package_dir})
write_basic_package_version_file(raumConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/raumConfigVersion.cmake DESTINATION ${raum_package_dir})

file(RELATIVE_PATH raum_pkgconfig_to_headers ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/raum.pc.in raum.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/raum.pc DESTINATION ${raum_pkgconfig_dir})

# CPack's settings are global, so they are left to a parent project.
if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ ZIP)
    set(CPACK_PACKAGE_FILE_NAME raum-${PROJECT_VERSION})
    set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
    set(CPACK_SOURCE_IGNORE_FILES /\\.git/ ^${PROJECT_SOURCE_DIR}/build/)
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
