# The settings that every target of the project shares.
function(netloom_configure_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE
        QT_DISABLE_DEPRECATED_BEFORE=0x060400
        QT_NO_FOREACH
        QT_NO_URL_CAST_FROM_STRING
        QT_RESTRICTED_CAST_FROM_ASCII)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj)
    else()
        # Tables name only the members that differ from their defaults.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES AUTOMOC ON)

    # A static Qt links only the desktop's platform by itself, and the tests run on none.
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "EXECUTABLE" AND NOT QT6_IS_SHARED_LIBS_BUILD)
        qt_import_plugins(${target} INCLUDE Qt6::QOffscreenIntegrationPlugin)
    endif()
endfunction()

# netloom_add_library(NAME SOURCES file... [USES target...]) makes the static library netloom_NAME.
# USES is the list of layers that it may depend on.
function(netloom_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_library(netloom_${name} STATIC ${arg_SOURCES})
    target_link_libraries(netloom_${name} PUBLIC Qt6::Core ${arg_USES})
    netloom_configure_target(netloom_${name})
endfunction()
