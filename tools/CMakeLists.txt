add_subdirectory(check)
add_subdirectory(recorder)
