netloom_add_library(discover
    SOURCES
        body_values.cpp body_values.h
        drift.cpp drift.h
        explorer.cpp explorer.h
        inventory.h
        others_work.cpp others_work.h
        sketch.cpp sketch.h
        survey.cpp survey.h
    USES netloom_deploy)
