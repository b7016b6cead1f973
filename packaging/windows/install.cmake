# Windows: an installer and a zip, each with the Qt runtime.

foreach(program netloom netloom-gui)
    configure_file(windows/resources.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endforeach()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)

include(windows/runtime.cmake)
include(windows/installer.cmake)
