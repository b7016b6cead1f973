netloom_add_tests(analysis
    SOURCES
        resolve_test.cpp
    USES netloom_test_samples)
