qt_add_executable(netloom
    apply.cpp
    command.cpp command.h
    console.cpp console.h
    deployment_command.cpp deployment_command.h
    destroy.cpp
    export.cpp
    fix.cpp
    import.cpp
    input.cpp input.h
    main.cpp
    new.cpp
    plan.cpp
    rehearsal.cpp
    reserve.cpp
    set.cpp
    validate.cpp
    verbs.h)
target_link_libraries(netloom PRIVATE netloom_operations netloom_translations)
target_compile_definitions(netloom PRIVATE NETLOOM_VERSION="${PROJECT_VERSION}")
netloom_configure_target(netloom)
