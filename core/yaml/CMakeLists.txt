netloom_add_library(yaml
    SOURCES
        census.h
        census_taker.cpp census_taker.h
        encoding.cpp encoding.h
        flow_text.cpp flow_text.h
        merge.cpp merge.h
        node.cpp node.h
        node_data.h
        outline_parser.cpp outline_parser.h
        path.cpp path.h
        reader.cpp reader.h
        refusal.cpp refusal.h
        scalar_outline.cpp scalar_outline.h
        scalar_scan.cpp scalar_scan.h
        scalar_syntax.cpp scalar_syntax.h
        scalar_types.cpp scalar_types.h
        scalar_value.cpp scalar_value.h
        scanned_file.cpp scanned_file.h
        scanner.cpp scanner.h
        source.h
        splice.cpp splice.h
        splice/block_editor.cpp splice/block_editor.h
        splice/carrier.cpp splice/carrier.h
        splice/document_editor.cpp splice/document_editor.h
        splice/entry_matching.cpp splice/entry_matching.h
        splice/flow_editor.cpp splice/flow_editor.h
        splice/flow_layout.cpp splice/flow_layout.h
        splice/gaps.cpp splice/gaps.h
        splice/indentation.cpp splice/indentation.h
        splice/item_matching.cpp splice/item_matching.h
        splice/match.h
        splice/original.cpp splice/original.h
        splice/output.cpp splice/output.h
        text_view.cpp text_view.h
        tree_builder.cpp tree_builder.h
        writer.cpp writer.h
    USES netloom_base)

# yaml-cpp's target has a namespace from version 0.8.
target_link_libraries(netloom_yaml PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
