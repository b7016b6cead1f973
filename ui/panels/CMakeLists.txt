netloom_add_library(ui_panels
    SOURCES
        address_meter.cpp address_meter.h
        address_panel.cpp address_panel.h
        cluster_picker.cpp cluster_picker.h
        outline.cpp outline.h
        preview_input.cpp preview_input.h
        problem_delegate.cpp problem_delegate.h
        problem_list.cpp problem_list.h
        problem_model.cpp problem_model.h
        variables_panel.cpp variables_panel.h
        yaml_panel.cpp yaml_panel.h
    USES netloom_ui_document netloom_ui_widgets)
