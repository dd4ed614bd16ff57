cmake_minimum_required(VERSION 3.21)
project(app LANGUAGES HIP)
find_package(hipintrin REQUIRED)    # or FetchContent, from this repository's URL
add_executable(app ../broadcast.hip)
target_link_libraries(app PRIVATE hipintrin::hipintrin)    # or hipintrin::warp32
