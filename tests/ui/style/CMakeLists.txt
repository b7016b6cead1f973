netloom_add_tests(ui_style GUI
    SOURCES theme_test.cpp
    USES netloom_ui_style)
