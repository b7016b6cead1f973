netloom_add_library(kinds
    SOURCES
        aks_clusters.cpp
        aks_pools.cpp
        annotations.cpp
        arm_id.cpp arm_id.h
        aso_versions.cpp aso_versions.h
        aws_catalog.cpp aws_catalog.h
        aws_clusters.cpp
        aws_fields.cpp aws_fields.h
        aws_networks.cpp
        aws_traffic.cpp
        azure_access.cpp
        azure_catalog.cpp azure_catalog.h
        azure_networks.cpp
        azure_private_link.cpp
        azure_traffic.cpp
        clouds.h
        common_fields.cpp common_fields.h
        foreign.cpp foreign.h
        identities.cpp
        kept_faults.h
        keys.h
        kinds.cpp kinds.h
        kubeadm.cpp
        surroundings.cpp
    USES netloom_model)
