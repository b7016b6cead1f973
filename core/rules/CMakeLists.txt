netloom_add_library(rules
    SOURCES
        addresses/address_fixes.cpp addresses/address_fixes.h
        addresses/fixed_addresses.cpp addresses/fixed_addresses.h
        addresses/occupancy_rules.cpp
        addresses/range_rules.cpp
        addresses/special_subnet_rules.cpp
        addresses/subnet_rules.cpp
        admission/capa_admission_rules.cpp
        admission/capa_key_rules.cpp
        admission/capa_load_balancer_rules.cpp
        admission/capa_shapes.cpp admission/capa_shapes.h
        admission/capz_checks.cpp admission/capz_checks.h
        admission/capz_cluster_rules.cpp
        admission/capz_endpoint_rules.cpp
        admission/capz_key_rules.cpp
        admission/capz_load_balancer_rules.cpp
        admission/capz_managed_rules.cpp
        admission/capz_network_rules.cpp
        admission/capz_shapes.cpp admission/capz_shapes.h
        admission/shape_audit.cpp admission/shape_audit.h
        admission/shapes.cpp admission/shapes.h
        aws/address_rules.cpp
        aws/blocks.cpp aws/blocks.h
        aws/checks.h
        aws/cluster_checks.cpp
        aws/general_checks.cpp
        aws/override_rules.cpp
        aws/placement_rules.cpp
        aws/remote_ingress.cpp aws/remote_ingress.h
        aws/remote_routes.cpp
        aws/remote_sides.cpp aws/remote_sides.h
        aws/remote_workers.cpp aws/remote_workers.h
        aws/route_rules.cpp
        aws/security_rules.cpp
        aws/subnet_rules.cpp
        aws/traffic_groups.cpp
        aws/traffic_internet.cpp
        aws/traffic_parties.cpp aws/traffic_parties.h
        aws/traffic_paths.cpp
        aws/traffic_rules.cpp
        azure/appliances.cpp azure/appliances.h
        azure/bastion_rules.cpp
        azure/bastion_traffic_rules.cpp
        azure/creations.cpp azure/creations.h
        azure/denials.cpp azure/denials.h
        azure/forwarding_rules.cpp
        azure/nat_rules.cpp
        azure/next_hop_rules.cpp
        azure/obstacles.cpp azure/obstacles.h
        azure/outbound_fixes.cpp azure/outbound_fixes.h
        azure/peering_rules.cpp
        azure/priorities.cpp azure/priorities.h
        azure/private_dns_rules.cpp
        azure/private_dns_setup.cpp azure/private_dns_setup.h
        azure/private_endpoint_rules.cpp
        azure/public_ip_rules.cpp
        azure/route_rules.cpp
        azure/security_effect_rules.cpp
        azure/security_field_rules.cpp
        azure/subnet_service_rules.cpp
        azure_clusters/api_server_rules.cpp
        azure_clusters/capacity_fixes.cpp azure_clusters/capacity_fixes.h
        azure_clusters/capacity_rules.cpp
        azure_clusters/cluster_access.cpp azure_clusters/cluster_access.h
        azure_clusters/cluster_fixes.cpp azure_clusters/cluster_fixes.h
        azure_clusters/cluster_ranges.cpp azure_clusters/cluster_ranges.h
        azure_clusters/cluster_rules.cpp
        azure_clusters/cluster_setup.cpp azure_clusters/cluster_setup.h
        azure_clusters/cluster_traffic_rules.cpp
        azure_clusters/flow_routes.cpp azure_clusters/flow_routes.h
        azure_clusters/flow_wording.cpp azure_clusters/flow_wording.h
        azure_clusters/identity_rules.cpp
        azure_clusters/internet_traffic_rules.cpp
        azure_clusters/kubeadm_rules.cpp
        azure_clusters/kubeadm_traffic_rules.cpp
        azure_clusters/kubenet_rules.cpp
        azure_clusters/outbound_rules.cpp
        azure_clusters/plugin_rules.cpp
        azure_clusters/pool_rules.cpp
        azure_clusters/private_cluster_rules.cpp
        azure_clusters/user_routing_rules.cpp
        bounds.cpp bounds.h
        capa_kept.cpp capa_kept.h
        capa_scope.cpp capa_scope.h
        capz_scope.cpp capz_scope.h
        evidence.cpp evidence.h
        finding.cpp finding.h
        general/expectation_rules.cpp
        general/field_rules.cpp
        general/limit_rules.cpp
        general/manifest_keys.cpp general/manifest_keys.h
        general/name_rules.cpp
        general/naming.cpp general/naming.h
        general/object_rules.cpp
        general/reference_rules.cpp
        general/region_rules.cpp
        general/required_fields.cpp general/required_fields.h
        general/usage_rules.cpp
        general/variable_rules.cpp
        general/waiver_rules.cpp
        kubeadm_checks.cpp kubeadm_checks.h
        linking.cpp linking.h
        remedy.cpp remedy.h
        report.cpp report.h
        rule.h
        rules.cpp rules.h
        stranded_clusters.cpp stranded_clusters.h
        versions.cpp versions.h
    USES netloom_trace)
