netloom_add_library(test_trees SOURCES random_edits.cpp random_edits.h trees.cpp trees.h USES netloom_yaml)

netloom_add_tests(yaml
    SOURCES
        census_test.cpp
        node_test.cpp
        reader_test.cpp
        splice_conformance_test.cpp
        splice_property_test.cpp
        splice_test.cpp
        writer_test.cpp
    USES netloom_test_trees)
