netloom_add_library(ui_dialogs
    SOURCES
        account_listing.cpp account_listing.h
        apply_dialog.cpp apply_dialog.h
        apply_screens.cpp apply_screens.h
        apply_view.cpp apply_view.h
        cloud_chooser.cpp cloud_chooser.h
        discover_dialog.cpp discover_dialog.h
        export_dialog.cpp export_dialog.h
        export_form.cpp export_form.h
        export_preview.cpp export_preview.h
        file_prompts.cpp file_prompts.h
        intention_dialog.cpp intention_dialog.h
        move_network_dialog.cpp move_network_dialog.h
        picture_preview.cpp picture_preview.h
        picture_settings.cpp picture_settings.h
        plan_marks.cpp plan_marks.h
        plan_view.cpp plan_view.h
        prompt_panel.cpp prompt_panel.h
        prompts.cpp prompts.h
        remote_machines_dialog.cpp remote_machines_dialog.h
        report_preview.cpp report_preview.h
        sign_in_dialog.cpp sign_in_dialog.h
        sign_in_form.cpp sign_in_form.h
        subscription_dialog.cpp subscription_dialog.h
        target_picker.cpp target_picker.h
        variable_form.cpp variable_form.h
    USES netloom_deploy netloom_discover netloom_ui_canvas netloom_ui_panels)
