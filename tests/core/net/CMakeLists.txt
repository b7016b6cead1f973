netloom_add_tests(net
    SOURCES ports_test.cpp prefix_set_test.cpp prefix_test.cpp
    USES netloom_net Qt6::Network)
