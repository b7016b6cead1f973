add_subdirectory(document)
