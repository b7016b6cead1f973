netloom_add_tests(kinds
    SOURCES arm_id_test.cpp documentation_test.cpp kinds_conformance_test.cpp kinds_test.cpp
    USES netloom_kinds)
