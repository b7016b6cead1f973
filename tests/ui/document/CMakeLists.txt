netloom_add_tests(ui_document GUI
    SOURCES editor_test.cpp threads_test.cpp
    USES netloom_layout netloom_test_samples netloom_ui_document)
