netloom_add_tests(yaml
    SOURCES
        node_test.cpp
        random_edits.cpp random_edits.h
        reader_test.cpp
        splice_conformance_test.cpp
        splice_property_test.cpp
        splice_test.cpp
        trees.cpp trees.h
        writer_test.cpp
    USES netloom_yaml)
