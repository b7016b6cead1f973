netloom_add_tests(model
    SOURCES design_test.cpp name_index_test.cpp variables_test.cpp
    USES netloom_kinds)
