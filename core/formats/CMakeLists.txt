netloom_add_library(formats
    SOURCES
        address_csv.cpp address_csv.h
        aso_changes.cpp aso_changes.h
        aso_reader.cpp aso_reader.h
        aso_syntax.cpp aso_syntax.h
        aso_writer.cpp aso_writer.h
        capa/capa_bindings.cpp capa/capa_bindings.h
        capa/capa_meaning.cpp capa/capa_meaning.h
        capa/capa_objects.cpp capa/capa_objects.h
        capa/capa_parts.cpp capa/capa_parts.h
        capa/capa_reader.cpp capa/capa_reader.h
        capa/capa_references.cpp capa/capa_references.h
        capa/capa_speller.cpp capa/capa_speller.h
        capa/capa_template.cpp capa/capa_template.h
        capa/capa_writer.cpp capa/capa_writer.h
        capa/machine_reader.cpp capa/machine_reader.h
        capa/prerequisite_wording.cpp capa/prerequisite_wording.h
        capa/prerequisites.cpp capa/prerequisites.h
        capa/vpc_reader.cpp capa/vpc_reader.h
        capz/bindings.cpp capz/bindings.h
        capz/capz_objects.cpp capz/capz_objects.h
        capz/capz_parts.cpp capz/capz_parts.h
        capz/capz_reader.cpp capz/capz_reader.h
        capz/capz_writer.cpp capz/capz_writer.h
        capz/kubeadm_settings.cpp capz/kubeadm_settings.h
        capz/network_reader.cpp capz/network_reader.h
        capz/network_writer.cpp capz/network_writer.h
        capz/speller.cpp capz/speller.h
        class_patch.cpp class_patch.h
        cluster_api.cpp cluster_api.h
        csv.cpp csv.h
        design_file.cpp design_file.h
        design_writer.cpp design_writer.h
        export.cpp export.h
        export_aso.cpp export_aso.h
        export_header.cpp export_header.h
        export_role.cpp export_role.h
        export_scope.cpp export_scope.h
        field_text.cpp field_text.h
        limits.cpp limits.h
        manifest_objects.cpp manifest_objects.h
        manifest_reader.cpp manifest_reader.h
        manifest_writer.cpp manifest_writer.h
        markdown.cpp markdown.h
        object_names.cpp object_names.h
        parts/binding.cpp parts/binding.h
        parts/capi_moves.cpp parts/capi_moves.h
        parts/capi_versions.cpp parts/capi_versions.h
        parts/marks.cpp parts/marks.h
        parts/node_reading.cpp parts/node_reading.h
        parts/object_graph.cpp parts/object_graph.h
        parts/part_maker.cpp parts/part_maker.h
        parts/part_reader.cpp parts/part_reader.h
        parts/sites.cpp parts/sites.h
        range_text.cpp range_text.h
        read_back.cpp read_back.h
        source.cpp source.h
        source_map.cpp source_map.h
        taken_ranges.cpp taken_ranges.h
        templates/aks_apis.cpp templates/aks_apis.h
        templates/capz_template.cpp templates/capz_template.h
        templates/losses.cpp templates/losses.h
        templates/nested_network.cpp templates/nested_network.h
        templates/ownership.cpp templates/ownership.h
        tree_edits.cpp tree_edits.h
        value_yaml.cpp value_yaml.h
    USES netloom_analysis)

qt_add_resources(netloom_formats templates
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES
        ${PROJECT_SOURCE_DIR}/resources/templates/aks-cluster.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/aks-pool.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/aws-cloud-controller.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/aws-cluster.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/aws-control-plane.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/aws-ebs-driver.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/aws-eks-cluster.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/aws-machine.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/aws-machine-deployment.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/cluster-identity.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/kubeadm-cluster.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/machine-deployment.yaml
        ${PROJECT_SOURCE_DIR}/resources/templates/machine-pool.yaml)
