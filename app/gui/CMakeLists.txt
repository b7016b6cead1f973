qt_add_executable(netloom-gui WIN32
    main.cpp
    options.cpp options.h
    picture_export.cpp picture_export.h
    streams.cpp streams.h)
target_link_libraries(netloom-gui PRIVATE netloom_translations netloom_ui_window)
target_compile_definitions(netloom-gui PRIVATE NETLOOM_VERSION="${PROJECT_VERSION}" NETLOOM_APP_ID="${NETLOOM_APP_ID}")
netloom_configure_target(netloom-gui)
