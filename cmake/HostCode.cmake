# Settings for all host C++: the tools and the tests.

# The tools use clang's vector extensions, so it is preferred to the system's c++.
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(CMAKE_CXX_COMPILER NAMES clang++-22 "${HIPINTRIN_CLANG}")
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

# Installed tools keep the libraries that they were built with, the simulator's runtime among them.
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib/hipintrin/sim")
if(HIPINTRIN_HIP_RUNTIME)
  get_filename_component(CMAKE_INSTALL_RPATH "${HIPINTRIN_HIP_RUNTIME}" DIRECTORY)
endif()
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

if(HIPINTRIN_SANITIZE)
  # Shared, so that the simulator can be loaded into programs that were built without it.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all -shared-libsan)
  add_compile_options(${sanitizers} -O1 -gline-tables-only)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-runtime-dir OUTPUT_VARIABLE runtime_folder
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_link_options(${sanitizers} "LINKER:-rpath,${runtime_folder}")
endif()

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

find_library(HIPINTRIN_MPFR_LIBRARY mpfr REQUIRED)
find_library(HIPINTRIN_GMP_LIBRARY gmp REQUIRED)
add_library(hipintrin-mpfr INTERFACE)
target_link_libraries(hipintrin-mpfr INTERFACE ${HIPINTRIN_MPFR_LIBRARY} ${HIPINTRIN_GMP_LIBRARY})

find_program(HIPINTRIN_LLVM_CONFIG NAMES llvm-config-22 llvm-config HINTS "${HIPINTRIN_LLVM_BIN}"
             REQUIRED DOC "The LLVM that the host tools link to")
foreach(query includedir libfiles bindir)
  execute_process(COMMAND "${HIPINTRIN_LLVM_CONFIG}" --${query} OUTPUT_VARIABLE llvm_${query}
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()
set(HIPINTRIN_HOST_LLVM_BIN "${llvm_bindir}")
separate_arguments(llvm_libfiles)
add_library(hipintrin-llvm INTERFACE)
target_include_directories(hipintrin-llvm SYSTEM INTERFACE "${llvm_includedir}")
target_link_libraries(hipintrin-llvm INTERFACE ${llvm_libfiles})

# HIP's API for host-only C++.
add_library(hipintrin-hip-headers INTERFACE)
target_include_directories(hipintrin-hip-headers SYSTEM INTERFACE "${HIPINTRIN_ROCM_PATH}/include")
target_compile_definitions(hipintrin-hip-headers INTERFACE __HIP_PLATFORM_AMD__)

# The runtime that programs link to: ROCm's own where it has one, and otherwise the simulator.
add_library(hipintrin-hip-runtime INTERFACE)
target_link_libraries(hipintrin-hip-runtime INTERFACE hipintrin-hip-headers
                      "$<IF:$<BOOL:${HIPINTRIN_HIP_RUNTIME}>,${HIPINTRIN_HIP_RUNTIME},hipintrin-sim-runtime>")
