netloom_add_library(rules
    SOURCES
        address_fixes.cpp address_fixes.h
        cluster_rules.cpp
        evidence.cpp evidence.h
        finding.cpp finding.h
        linking.cpp linking.h
        range_rules.cpp
        remedy.cpp remedy.h
        report.cpp report.h
        rule.h
        rules.cpp rules.h
        subnet_rules.cpp
        usage_rules.cpp
        versions.cpp versions.h
    USES netloom_analysis)
