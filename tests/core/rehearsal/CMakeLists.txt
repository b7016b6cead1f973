netloom_add_tests(rehearsal
    SOURCES
        clusters_test.cpp
        errors_conformance_test.cpp
        estate.cpp estate.h
        governance_test.cpp
        http_server_test.cpp
        recordings_conformance_test.cpp
        subscription_test.cpp
    USES netloom_test_azure)

# Debian's python3-azure serves only the system's interpreter.
find_program(NETLOOM_SYSTEM_PYTHON python3 HINTS /usr/bin)
if(NETLOOM_SYSTEM_PYTHON AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME rehearsal/python_sdk
        COMMAND ${NETLOOM_SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/python_sdk_test.py $<TARGET_FILE:netloom>)
    set_tests_properties(rehearsal/python_sdk PROPERTIES SKIP_RETURN_CODE 77)
endif()
