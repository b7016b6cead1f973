# The libraries that the programs need beside them. Not by windeployqt, which a cross build lacks.

install(FILES $<TARGET_RUNTIME_DLLS:netloom-gui> DESTINATION ${program_folder})

if(MINGW)
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
    foreach(library libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
        find_file(NETLOOM_${library} ${library} REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
            PATHS ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
        list(APPEND CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS ${NETLOOM_${library}})
    endforeach()
    set(CPACK_STRIP_FILES ON)
endif()
set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION ${program_folder})
include(InstallRequiredSystemLibraries)

if(NOT QT6_IS_SHARED_LIBS_BUILD)
    return()
endif()

# The window, HTTPS, and the style sheet's arrows and ticks.
foreach(plugin QWindowsIntegrationPlugin QSchannelBackendPlugin QSvgPlugin)
    if(TARGET Qt6::${plugin})
        install(FILES $<TARGET_FILE:Qt6::${plugin}>
            DESTINATION plugins/$<TARGET_PROPERTY:Qt6::${plugin},QT_PLUGIN_TYPE>)
    else()
        message(WARNING "This Qt has no ${plugin}, so the packages will be incomplete.")
    endif()
endforeach()

set(qt_translations ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
install(FILES ${qt_translations}/qtbase_de.qm ${qt_translations}/qtbase_zh_CN.qm DESTINATION translations OPTIONAL)

# Qt looks for its plugins from where its own library lies, and vcpkg copies that into the build folder too.
file(RELATIVE_PATH qt_prefix ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${QT6_INSTALL_PREFIX})
file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/qt.conf
    "[Paths]\nPrefix=${qt_prefix}\nPlugins=${QT6_INSTALL_PLUGINS}\nTranslations=${QT6_INSTALL_TRANSLATIONS}\n")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/qt.conf "[Paths]\nPrefix=..\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf DESTINATION ${program_folder})
