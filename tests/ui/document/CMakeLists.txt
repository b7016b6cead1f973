netloom_add_tests(ui_document GUI
    SOURCES editor_test.cpp
    USES netloom_ui_document)
