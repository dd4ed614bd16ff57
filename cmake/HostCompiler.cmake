# The host tools use clang's vector extensions, so a top-level build prefers it to the system's c++.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR AND NOT CMAKE_CXX_COMPILER
   AND NOT DEFINED ENV{CXX})
  find_program(CMAKE_CXX_COMPILER NAMES clang++-22 "${HIPINTRIN_CLANG}")
endif()
