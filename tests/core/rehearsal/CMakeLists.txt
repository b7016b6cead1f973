netloom_add_tests(rehearsal
    SOURCES http_server_test.cpp recordings_conformance_test.cpp subscription_test.cpp
    USES netloom_test_azure)
