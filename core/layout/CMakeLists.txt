netloom_add_library(layout
    SOURCES
        arrange.cpp arrange.h
        cluster_wording.cpp cluster_wording.h
        diagram.cpp diagram.h
        faces.cpp faces.h
        lines.cpp lines.h
        moving.cpp moving.h
        packing.cpp packing.h
        phrases.cpp phrases.h
        routing.cpp routing.h
        text.cpp text.h
        wording.cpp wording.h
    USES netloom_analysis)
