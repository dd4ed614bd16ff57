find_package(GTest REQUIRED)

add_subdirectory(build)
add_subdirectory(libm)
add_subdirectory(conformance)
add_subdirectory(codegen)
add_subdirectory(sim)
add_subdirectory(warp)
add_subdirectory(check)
