cmake_minimum_required(VERSION 3.21)

file(STRINGS include/hip/hipintrin/version.h version REGEX "^#define HIPINTRIN_VERSION ")
string(REGEX MATCH "[0-9]+" version "${version}")
math(EXPR major "${version} / 10000")
math(EXPR minor "${version} / 100 % 100")
math(EXPR patch "${version} % 100")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/hip/hipintrin/version.h)

# The library needs no host compiler: ROCm's clang builds it.
project(hipintrin VERSION ${major}.${minor}.${patch} LANGUAGES NONE
        DESCRIPTION "CUDA's device intrinsics for HIP, as amdgcn bitcode")

option(HIPINTRIN_BUILD_TOOLS "Build hipintrin-check, -bench and -report, and the simulator"
       ${PROJECT_IS_TOP_LEVEL})
option(HIPINTRIN_BUILD_TESTS "Build the tests, which need the tools" ${HIPINTRIN_BUILD_TOOLS})
option(HIPINTRIN_BUILD_EXAMPLES "Build the examples" ${HIPINTRIN_BUILD_TESTS})
option(HIPINTRIN_SANITIZE "Build host code with ASan and UBSan" OFF)

# The build tree has the layout of an installation, so the tools find their files in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# A newer compiler's new warning must stop no user, so CI alone asks for errors.
set(HIPINTRIN_WARNINGS -Wall -Wextra -Wshadow)
if(DEFINED ENV{HIPINTRIN_WERROR})
  set(HIPINTRIN_WERROR "$ENV{HIPINTRIN_WERROR}" CACHE BOOL "Treat warnings as errors" FORCE)
endif()
if(HIPINTRIN_WERROR)
  list(APPEND HIPINTRIN_WARNINGS -Werror)
endif()

include(cmake/FindRocm.cmake)
include(cmake/Device.cmake)
add_subdirectory(bitcode)
add_subdirectory(tools/cc)
include(cmake/Package.cmake)

if(HIPINTRIN_BUILD_TOOLS OR HIPINTRIN_BUILD_EXAMPLES)
  include(cmake/Gpu.cmake)
  include(cmake/HostCode.cmake)
  include(cmake/Dependencies.cmake)
  include(cmake/HipProgram.cmake)
  if(HIPINTRIN_BUILD_TOOLS)
    add_subdirectory(conformance)
  endif()
  add_subdirectory(tools)
endif()

if(HIPINTRIN_BUILD_TESTS)
  enable_testing()
  # What the tests labelled "sanitize" need. Each folder that has some adds to it.
  add_custom_target(sanitized-tests)
  add_subdirectory(test)
endif()
if(HIPINTRIN_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
