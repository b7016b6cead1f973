netloom_add_library(ui_canvas
    SOURCES
        canvas_accessibility.cpp canvas_accessibility.h
        canvas_input.cpp
        canvas_keys.cpp canvas_keys.h
        canvas_menu.cpp canvas_menu.h
        canvas_scene.cpp canvas_scene.h
        canvas_view.cpp canvas_view.h
        card_editor.cpp card_editor.h
        card_item.cpp card_item.h
        card_look.cpp card_look.h
        card_order.cpp card_order.h
        card_painting.cpp card_painting.h
        card_painting_afar.cpp
        card_texts.cpp card_texts.h
        connectors.cpp connectors.h
        copy_tool.cpp copy_tool.h
        detail.h
        drop_targets.cpp drop_targets.h
        gesture_runner.cpp gesture_runner.h
        ghost.cpp ghost.h
        kind_menu.cpp kind_menu.h
        lettering.cpp lettering.h
        line_item.cpp line_item.h
        mark.cpp mark.h
        mark_item.cpp mark_item.h
        mark_layer.cpp mark_layer.h
        minimap.cpp minimap.h
        move_tool.cpp move_tool.h
        overlays.cpp overlays.h
        palette.cpp palette.h
        peer_tool.cpp peer_tool.h
        picture.cpp picture.h
        place_tool.cpp place_tool.h
        placing.cpp placing.h
        problem_index.cpp problem_index.h
        snapping.cpp snapping.h
        tool.h
        vector_files.cpp vector_files.h
        view_tools.cpp view_tools.h
        zoomable_view.cpp zoomable_view.h
    USES netloom_layout netloom_ui_document netloom_ui_style netloom_ui_widgets)
