netloom_add_library(account
    SOURCES
        account.cpp account.h
        browser_flow.cpp
        device_code_flow.cpp
        directory.cpp directory.h
        flows.h
        keychain.cpp keychain.h
        prompter.cpp prompter.h
        redirect_listener.cpp redirect_listener.h
        secret_store.h
        sign_in.cpp sign_in.h
        stored_credential.cpp stored_credential.h
        user_grant.cpp user_grant.h
        vault.cpp vault.h
    USES netloom_arm)
target_link_libraries(netloom_account PRIVATE Qt6Keychain::Qt6Keychain)
