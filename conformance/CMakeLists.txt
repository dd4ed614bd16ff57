# The suite that hipintrin-check runs. The tools and the tests are its users.
add_subdirectory(reference)
add_subdirectory(harness)
add_subdirectory(kernels)
