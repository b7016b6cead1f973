# macOS: Netloom.app in a disk image. The bundle is put together by the install, so that the build folder is laid out
# as on the other systems.

configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${bundle}/Contents)
install(FILES icons/netloom.icns ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${bundle}/Contents/Resources)
set_target_properties(netloom netloom-gui PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

# vcpkg's Qt is static, and has nothing to copy.
if(QT6_IS_SHARED_LIBS_BUILD)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/deploy_qt_$<CONFIG>.cmake)
    file(GENERATE OUTPUT ${script} CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE ${bundle} ADDITIONAL_EXECUTABLES ${program_folder}/netloom)
")
    install(SCRIPT ${script})
endif()

# Apple silicon runs nothing unsigned. To distribute the image, sign with a Developer ID and notarise it.
install(CODE "execute_process(COMMAND codesign --force --deep --sign - \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${bundle}\"
    COMMAND_ERROR_IS_FATAL ANY)")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Netloom)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
