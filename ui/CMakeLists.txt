add_subdirectory(style)
