netloom_add_library(compare
    SOURCES
        affected.cpp affected.h
        aws_impacts.cpp aws_impacts.h
        aws_meaning.cpp
        azure_impacts.cpp azure_impacts.h
        azure_meaning.cpp
        cloud_meaning.h
        comparison.cpp comparison.h
        context.cpp context.h
        flow_change.h
        flows.cpp flows.h
        forms.h
        headroom.cpp headroom.h
        immutables.cpp immutables.h
        impacts.cpp impacts.h
        json_form.cpp
        markdown_form.cpp
        matching.cpp matching.h
        meaning.cpp meaning.h
        pairs.cpp pairs.h
        resources.cpp resources.h
        shifts.cpp shifts.h
        terminals.cpp terminals.h
        text_form.cpp
        unmodelled.cpp unmodelled.h
        wording.cpp wording.h
    USES netloom_deploy netloom_formats netloom_rules netloom_trace)
