netloom_add_library(ui_inspector
    SOURCES
        chips_editor.cpp chips_editor.h
        design_page.cpp design_page.h
        existence_editor.cpp existence_editor.h
        field_binding.cpp field_binding.h
        field_detail.cpp field_detail.h
        field_editor.cpp field_editor.h
        field_groups.cpp field_groups.h
        field_row.cpp field_row.h
        field_suggestions.cpp field_suggestions.h
        finding_list.cpp finding_list.h
        inspector.cpp inspector.h
        line_editor.cpp line_editor.h
        opaque_page.cpp opaque_page.h
        page.cpp page.h
        resource_list.cpp resource_list.h
        resource_page.cpp resource_page.h
        rows_editor.cpp rows_editor.h
        selection_page.cpp selection_page.h
        service_endpoints_editor.cpp service_endpoints_editor.h
        switch_editor.cpp switch_editor.h
        variable_form.cpp variable_form.h
    USES netloom_ui_panels)
