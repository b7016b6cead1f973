netloom_add_library(net
    SOURCES
        address.cpp address.h
        interval_set.h
        ports.cpp ports.h
        prefix.cpp prefix.h
        prefix_set.cpp prefix_set.h
        uint128.h)
