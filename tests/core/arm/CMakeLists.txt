netloom_add_library(test_azure
    SOURCES
        support/direct_transport.h
        support/recordings.cpp support/recordings.h
        support/scripted_server.cpp support/scripted_server.h
        support/simulated_clock.cpp support/simulated_clock.h
        support/waiting.h
    USES netloom_arm netloom_rehearsal netloom_test_support)

add_executable(fake_az support/fake_az.cpp)
set_target_properties(fake_az PROPERTIES
    OUTPUT_NAME az
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/fake_cli)
if(MINGW)
    # The tests give it a PATH that leads to no library.
    target_link_options(fake_az PRIVATE -static)
endif()

netloom_add_tests(arm
    SOURCES client_test.cpp cloud_test.cpp pacing_test.cpp replay_conformance_test.cpp sign_in_test.cpp
    USES netloom_test_azure)
add_dependencies(test_arm fake_az)
target_compile_definitions(test_arm PRIVATE FAKE_CLI_FOLDER="$<TARGET_FILE_DIR:fake_az>")
