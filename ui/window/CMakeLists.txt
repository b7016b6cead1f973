netloom_add_library(ui_window
    SOURCES
        account_controller.cpp account_controller.h
        adding_commands.cpp adding_commands.h
        address_actions.cpp address_actions.h
        application_commands.cpp application_commands.h
        commands.cpp commands.h
        delivery_controller.cpp delivery_controller.h
        edit_dialogs.cpp edit_dialogs.h
        file_controller.cpp file_controller.h
        intention_commands.cpp intention_commands.h
        main_window.cpp main_window.h
        menus.cpp menus.h
        offerings_loader.cpp offerings_loader.h
        opener.cpp opener.h
        pane_focus.cpp pane_focus.h
        panel_commands.cpp panel_commands.h
        panes.cpp panes.h
        passing_notice.cpp passing_notice.h
        preferences.cpp preferences.h
        recovery_offer.cpp recovery_offer.h
        reloader.cpp reloader.h
        review_commands.cpp review_commands.h
        review_panels.cpp review_panels.h
        selection_commands.cpp selection_commands.h
        shortcut_sheet.cpp shortcut_sheet.h
        status_bar.cpp status_bar.h
        tool_bar.cpp tool_bar.h
        view_commands.cpp view_commands.h
        vpc_commands.cpp vpc_commands.h
        window_set.cpp window_set.h
        workspace.cpp workspace.h
    USES netloom_ui_canvas netloom_ui_compare netloom_ui_dialogs netloom_ui_finder netloom_ui_inspector netloom_ui_panels netloom_ui_start)
