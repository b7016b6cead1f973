netloom_add_library(ui_window
    SOURCES
        account_controller.cpp account_controller.h
        address_actions.cpp address_actions.h
        commands.cpp commands.h
        delivery_controller.cpp delivery_controller.h
        file_controller.cpp file_controller.h
        main_window.cpp main_window.h
        offerings_loader.cpp offerings_loader.h
        passing_notice.cpp passing_notice.h
        status_bar.cpp status_bar.h
        workspace.cpp workspace.h
    USES netloom_ui_canvas netloom_ui_dialogs netloom_ui_inspector netloom_ui_panels)
