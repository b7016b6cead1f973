netloom_add_library(base
    SOURCES
        delta.cpp delta.h
        error.cpp error.h
        files.cpp files.h
        result.h
        standard_streams.cpp standard_streams.h
        text.cpp text.h
        tr.h
        two_threads.h)
