netloom_add_tests(yaml
    SOURCES
        node_test.cpp
        reader_test.cpp
        trees.cpp trees.h
        writer_test.cpp
    USES netloom_yaml)
