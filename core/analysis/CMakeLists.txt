netloom_add_library(analysis
    SOURCES
        address_elements.cpp address_elements.h
        address_mentions.cpp address_mentions.h
        address_plan.cpp address_plan.h
        address_planning.cpp address_planning.h
        address_spaces.cpp address_spaces.h
        aws_cluster_elements.cpp aws_cluster_elements.h
        aws_elements.cpp aws_elements.h
        aws_placement.cpp aws_placement.h
        aws_zones.cpp aws_zones.h
        azure_elements.cpp azure_elements.h
        capa_completion.cpp capa_completion.h
        capa_defaults.cpp capa_defaults.h
        capa_network_defaults.cpp
        capa_security_defaults.cpp
        capacity.cpp capacity.h
        capz_clusters.cpp capz_clusters.h
        capz_completion.cpp capz_completion.h
        capz_defaults.cpp capz_defaults.h
        cluster_elements.cpp cluster_elements.h
        cluster_flows.cpp cluster_flows.h
        cluster_places.h
        cluster_ranges.cpp cluster_ranges.h
        element.cpp element.h
        element_classes.cpp element_classes.h
        endpoint_policies.cpp endpoint_policies.h
        filling.cpp filling.h
        hosting.cpp hosting.h
        implied.cpp implied.h
        implying.cpp implying.h
        kubeadm_elements.cpp kubeadm_elements.h
        kubeadm_needs.cpp kubeadm_needs.h
        labels.cpp labels.h
        namesakes.cpp namesakes.h
        network.cpp network.h
        next_hops.cpp next_hops.h
        prefix_index.h
        private_link_elements.cpp private_link_elements.h
        provider_defaults.h
        readings.cpp readings.h
        resolve.cpp
        route_entry.cpp route_entry.h
        route_evaluator.cpp route_evaluator.h
        security_entry.cpp security_entry.h
        security_evaluator.cpp security_evaluator.h
        service_admissions.cpp service_admissions.h
        service_tags.cpp service_tags.h
        surrounding_elements.cpp surrounding_elements.h
        traffic.cpp traffic.h
        typed_design.cpp typed_design.h
        vpc_planning.cpp vpc_planning.h
    USES netloom_kinds netloom_net)
