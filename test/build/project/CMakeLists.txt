# A user's project: with CMake's HIP language, hipcc as its C++ compiler, or ROCm's hip::device.
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_HIP_COMPILER)
  enable_language(HIP)
  set_source_files_properties(main.cpp second.cpp PROPERTIES LANGUAGE HIP)
endif()

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(hipintrin GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(hipintrin)
else()
  find_package(hipintrin REQUIRED)
endif()

set(MODEL hipintrin CACHE STRING "hipintrin or warp32")
add_executable(user main.cpp second.cpp host_only.cpp)
target_link_libraries(user PRIVATE hipintrin::${MODEL})

if(GPU_TARGETS)
  find_package(hip REQUIRED)
  add_library(middle INTERFACE)
  target_link_libraries(middle INTERFACE hip::device)
  target_link_libraries(user PRIVATE middle)
endif()
