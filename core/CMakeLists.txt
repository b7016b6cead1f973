add_subdirectory(base)
add_subdirectory(yaml)
add_subdirectory(net)
