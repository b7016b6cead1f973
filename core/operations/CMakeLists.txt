netloom_add_library(operations
    SOURCES
        address_lookup.cpp address_lookup.h
        address_move.cpp address_move.h
        aws_fields.cpp aws_fields.h
        cell_reading.cpp cell_reading.h
        checking.cpp checking.h
        clipboard.cpp clipboard.h
        clipboard/clipping.h
        clipboard/copies.cpp
        clipboard/names.cpp
        clipboard/numbers.cpp
        clipboard/sharing.cpp
        clipboard/text.cpp
        cloud_parts.cpp cloud_parts.h
        comparing.cpp comparing.h
        design_report.cpp design_report.h
        document.cpp document.h
        drawing.cpp drawing.h
        drawing/attachments.cpp
        drawing/aws.cpp drawing/aws.h
        drawing/aws_clusters.cpp
        drawing/aws_networks.cpp
        drawing/aws_routing.cpp
        drawing/aws_traffic.cpp
        drawing/azure.cpp
        drawing/cloud.h
        drawing/clusters.cpp
        drawing/draft.cpp drawing/draft.h
        drawing/free_addresses.cpp drawing/free_addresses.h
        drawing/gestures.h
        drawing/identities.cpp
        drawing/kubeadm.cpp
        drawing/networks.cpp
        drawing/private_link.cpp
        drawing/removal.cpp
        drawing/subnet_moves.cpp
        drawing/surroundings.cpp
        drawing/traffic.cpp
        editing.cpp editing.h
        effective_aws_traffic.cpp effective_aws_traffic.h
        effective_traffic.cpp effective_traffic.h
        export_checks.cpp export_checks.h
        exporting.cpp exporting.h
        field_relevance.cpp field_relevance.h
        fixing.cpp fixing.h
        intentions.h
        intentions/firewall.cpp
        intentions/nat.cpp
        intentions/outbound.cpp intentions/outbound.h
        intentions/private_api_server.cpp
        intentions/private_endpoint.cpp
        intentions/spoke.cpp
        intentions/work.cpp intentions/work.h
        intentions_aws.cpp intentions_aws.h
        line_changes.cpp line_changes.h
        listing.cpp listing.h
        ranking.cpp ranking.h
        recovery.cpp recovery.h
        renumbering.h
        renumbering/moving.cpp
        renumbering/resizing.cpp
        renumbering/splitting.cpp
        renumbering/subnet_block.cpp renumbering/subnet_block.h
        reports.cpp reports.h
        reserving.cpp reserving.h
        retyping.cpp retyping.h
        row_edits.cpp row_edits.h
        row_kinds.cpp row_kinds.h
        row_kinds_aws.cpp row_kinds_aws.h
        row_text.cpp row_text.h
        sarif.cpp sarif.h
        searching.cpp searching.h
        shared_fields.cpp shared_fields.h
        starter_addresses.cpp starter_addresses.h
        starter_sizing.cpp starter_sizing.h
        starter_vpcs.cpp starter_vpcs.h
        starters.cpp starters.h
        trace_reports.cpp trace_reports.h
        tracing.cpp tracing.h
        variable_sources.cpp variable_sources.h
        variable_uses.cpp variable_uses.h
        version_raising.cpp version_raising.h
    USES netloom_compare netloom_deploy netloom_discover netloom_formats netloom_rules)

qt_add_resources(netloom_operations starters
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES
        ${PROJECT_SOURCE_DIR}/resources/starters/aks-dual-stack.yaml
        ${PROJECT_SOURCE_DIR}/resources/starters/aks-overlay-nat.yaml
        ${PROJECT_SOURCE_DIR}/resources/starters/aks-private-bastion.yaml
        ${PROJECT_SOURCE_DIR}/resources/starters/aks-spoke-firewall.yaml
        ${PROJECT_SOURCE_DIR}/resources/starters/aws-peered-workers.yaml
        ${PROJECT_SOURCE_DIR}/resources/starters/aws-three-zones.yaml
        ${PROJECT_SOURCE_DIR}/resources/starters/kubeadm-private-bastion.yaml
        ${PROJECT_SOURCE_DIR}/resources/starters/kubeadm-public.yaml)
