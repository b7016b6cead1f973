netloom_add_library(ui_widgets
    SOURCES
        flow_layout.cpp flow_layout.h
        fold.cpp fold.h
        labels.cpp labels.h
        layouts.cpp layouts.h
        notice.cpp notice.h
        text_input.cpp text_input.h
        yaml_view.cpp yaml_view.h
    USES netloom_ui_style netloom_rules Qt6::Widgets)
