add_subdirectory(document)
add_subdirectory(window)
add_subdirectory(style)
add_subdirectory(canvas)
