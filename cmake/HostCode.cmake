# Settings for all host C++: the examples, the tools and the tests.

# The tools use clang's vector extensions, so it is preferred to the system's c++.
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(CMAKE_CXX_COMPILER NAMES clang++-22 "${HIPINTRIN_CLANG}")
endif()

# clang takes the newest GCC that it finds, even one that was installed without its C++ headers.
if(NOT CMAKE_CXX_COMPILER_WORKS)
  execute_process(COMMAND "${HIPINTRIN_CLANG}" -v -fsyntax-only -include cmath -x c++ /dev/null
                  RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE said)
  if(failed)
    string(REGEX MATCH "Selected GCC installation: [^\n]*/([0-9]+)" line "${said}")
    message(FATAL_ERROR "hipintrin: ROCm's clang finds no C++ library, so it can build no HIP program. "
                        "Install libstdc++-${CMAKE_MATCH_1}-dev (apt) or gcc-c++ (dnf, zypper).")
  endif()
endif()
enable_language(CXX)

if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(${HIPINTRIN_WARNINGS})

# Installed tools keep the libraries that they were built with. HIP's runtime is not among them.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(EXISTS "${PROJECT_SOURCE_DIR}/.toolchain/conda/lib")
  set(CMAKE_INSTALL_RPATH "${PROJECT_SOURCE_DIR}/.toolchain/conda/lib")
  # Its libraries need its own libstdc++, which may be newer than the system's.
  add_link_options("-L${CMAKE_INSTALL_RPATH}")
  set(CMAKE_BUILD_RPATH "${CMAKE_INSTALL_RPATH}")
endif()

if(HIPINTRIN_SANITIZE)
  # Shared, so that the simulator can be loaded into programs that were built without it.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all -shared-libsan)
  add_compile_options(${sanitizers} -O1 -gline-tables-only)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-runtime-dir OUTPUT_VARIABLE runtime_folder
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_link_options(${sanitizers} "LINKER:-rpath,${runtime_folder}")
endif()

# HIP's API for host-only C++.
add_library(hipintrin-hip-headers INTERFACE)
target_include_directories(hipintrin-hip-headers SYSTEM INTERFACE "${HIPINTRIN_ROCM_PATH}/include")
target_compile_definitions(hipintrin-hip-headers INTERFACE __HIP_PLATFORM_AMD__)

# The runtime that programs link to: ROCm's own where it has one, and otherwise the simulator.
add_library(hipintrin-hip-runtime INTERFACE)
target_link_libraries(hipintrin-hip-runtime INTERFACE hipintrin-hip-headers
                      "$<IF:$<BOOL:${HIPINTRIN_HIP_RUNTIME}>,${HIPINTRIN_HIP_RUNTIME},hipintrin-sim-runtime>")
