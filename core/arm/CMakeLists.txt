netloom_add_library(arm
    SOURCES
        authority.cpp authority.h
        claims.cpp claims.h
        cli_credential.cpp cli_credential.h
        client.cpp client.h
        clock.cpp clock.h
        cloud.cpp cloud.h
        credential.cpp credential.h
        denial.cpp denial.h
        failure.cpp failure.h
        http.cpp http.h
        network_transport.cpp network_transport.h
        operation.cpp operation.h
        poller.cpp poller.h
        rate_limits.cpp rate_limits.h
        retry.cpp retry.h
        service_principal.cpp service_principal.h
        sign_in.cpp sign_in.h
        transport.h
    USES netloom_base Qt6::Network)
