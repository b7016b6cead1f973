netloom_add_library(trace
    SOURCES
        aws/course.cpp aws/course.h
        aws/filtering.cpp aws/filtering.h
        aws/journey.cpp aws/journey.h
        aws/routes.cpp aws/routes.h
        aws/spots.cpp aws/spots.h
        aws/trace.cpp
        azure/course.cpp azure/course.h
        azure/egress.cpp azure/egress.h
        azure/evaluators.cpp azure/evaluators.h
        azure/filtering.cpp azure/filtering.h
        azure/journey.cpp azure/journey.h
        azure/locating.cpp azure/locating.h
        azure/names.cpp azure/names.h
        azure/route_wording.cpp azure/route_wording.h
        azure/shortcuts.cpp azure/shortcuts.h
        azure/spots.cpp azure/spots.h
        azure/tagged_parts.cpp azure/tagged_parts.h
        azure/trace.cpp
        azure/way.cpp azure/way.h
        clouds.h
        end.cpp end.h
        expectations.cpp expectations.h
        hop.h
        passage.cpp passage.h
        question.cpp question.h
        sentences.cpp sentences.h
        service_ranges.cpp service_ranges.h
        stream.h
        streams.cpp streams.h
        trace.cpp trace.h
        tracer.cpp tracer.h
        verdict.cpp verdict.h
    USES netloom_analysis)
