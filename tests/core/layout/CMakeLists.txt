netloom_add_tests(layout
    SOURCES
        corpus_conformance_test.cpp
        flaws.cpp flaws.h
        layout_test.cpp
    USES netloom_layout netloom_test_samples)
