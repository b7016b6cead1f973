add_subdirectory(document)
add_subdirectory(window)
