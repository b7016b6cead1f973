netloom_add_library(ui_style
    SOURCES
        colors.cpp
        icons.cpp
        theme.cpp theme.h
        theme_switch.cpp theme_switch.h
    USES netloom_rules Qt6::Svg Qt6::Widgets)

set(icon_folder ${PROJECT_SOURCE_DIR}/resources/icons)
file(GLOB_RECURSE icons CONFIGURE_DEPENDS ${icon_folder}/*.svg)
qt_add_resources(netloom_ui_style icons PREFIX /icons BASE ${icon_folder} FILES ${icons})
qt_add_resources(netloom_ui_style style PREFIX /style FILES widgets.qss)
