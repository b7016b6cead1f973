netloom_add_tests(base
    SOURCES files_test.cpp text_test.cpp
    USES netloom_base)
