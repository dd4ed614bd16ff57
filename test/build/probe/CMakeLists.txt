# A user's project in C for amdgcn alone, or in C++ with OpenMP offload.
cmake_minimum_required(VERSION 3.21)
project(probe LANGUAGES ${LANGUAGE})
find_package(hipintrin REQUIRED)

if(LANGUAGE STREQUAL C)
  add_executable(probe probe.c)
else()
  add_library(probe SHARED probe_openmp.cpp)
endif()
target_link_libraries(probe PRIVATE hipintrin::c hipintrin::libm)
