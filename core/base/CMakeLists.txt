netloom_add_library(base
    SOURCES
        error.cpp error.h
        files.cpp files.h
        result.h
        text.cpp text.h
        tr.h)
