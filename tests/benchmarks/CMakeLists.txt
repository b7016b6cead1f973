# Not a test: ./dev bench builds and runs it. It is built with the tests too, so that it cannot rot.
add_executable(benchmarks
    ../core/arm/support/simulated_clock.cpp
    ../support/estate.cpp
    apply_benchmark.cpp
    benchmarks.h
    canvas_benchmark.cpp
    main.cpp
    manifests.cpp manifests.h
    program.cpp program.h
    scale_benchmark.cpp
    trace_benchmark.cpp)
target_link_libraries(benchmarks PRIVATE netloom_ui_window)
add_dependencies(benchmarks netloom netloom-gui)
netloom_configure_target(benchmarks)
