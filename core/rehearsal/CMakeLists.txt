netloom_add_library(rehearsal
    SOURCES
        address.cpp address.h
        bastion_refusals.cpp bastion_refusals.h
        changes.cpp changes.h
        http_server.cpp http_server.h
        intake.cpp intake.h
        message.cpp message.h
        private_link.cpp private_link.h
        refusals.cpp refusals.h
        resource_types.cpp resource_types.h
        server.cpp server.h
        state_file.cpp state_file.h
        store.cpp store.h
        subscription.cpp subscription.h
        usage.cpp usage.h
        view.cpp view.h
    USES netloom_base netloom_net Qt6::Network)
