add_subdirectory(check)
add_subdirectory(bench)
add_subdirectory(recorder)
add_subdirectory(sim)
