add_subdirectory(style)
add_subdirectory(document)
