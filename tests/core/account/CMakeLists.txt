netloom_add_library(test_accounts
    SOURCES
        support/fake_entra.cpp support/fake_entra.h
        support/memory_store.cpp support/memory_store.h
        support/private_keyring.cpp support/private_keyring.h
    USES netloom_account netloom_test_azure)

netloom_add_tests(account SOURCES account_test.cpp vault_test.cpp USES netloom_test_accounts)
add_dependencies(test_account fake_az)
target_compile_definitions(test_account PRIVATE FAKE_CLI_FOLDER="$<TARGET_FILE_DIR:fake_az>")

# A program of its own, because GLib ends a process whose session bus has gone.
if(LINUX)
    netloom_add_tests(keychain SOURCES keychain_test.cpp USES netloom_test_accounts)
endif()
