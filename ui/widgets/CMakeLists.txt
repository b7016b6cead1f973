netloom_add_library(ui_widgets
    SOURCES
        empty_hint.cpp empty_hint.h
        exposure.cpp exposure.h
        find_bar.cpp find_bar.h
        flow_layout.cpp flow_layout.h
        focus_ring.cpp focus_ring.h
        fold.cpp fold.h
        icon_label.cpp icon_label.h
        labels.cpp labels.h
        layouts.cpp layouts.h
        mnemonics.cpp mnemonics.h
        notice.cpp notice.h
        panel_tabs.cpp panel_tabs.h
        report_view.cpp report_view.h
        text_input.cpp text_input.h
        yaml_colors.cpp yaml_colors.h
        yaml_view.cpp yaml_view.h
    USES netloom_ui_style)
