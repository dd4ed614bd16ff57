# Finds a ROCm of 5.7 or later. Also runs as a script (cmake -P), which fails if there is none.
#
#   HIPINTRIN_ROCM_PATH     its root
#   HIPINTRIN_HIP_COMPILER  what hipintrin-cc runs: its hipcc, or else its clang++
#   HIPINTRIN_CLANG         the clang++ behind that, which builds the bitcode
#   HIPINTRIN_HIP_VERSION   major.minor

function(hipintrin_read_hip_version root result)
  set(version "")
  if(EXISTS "${root}/include/hip/hip_version.h")
    file(STRINGS "${root}/include/hip/hip_version.h" lines REGEX "define HIP_VERSION_M(AJ|IN)OR")
    string(REGEX MATCHALL "[0-9]+" numbers "${lines}")
    list(JOIN numbers . version)
  endif()
  set(${result} "${version}" PARENT_SCOPE)
endfunction()

function(hipintrin_find_rocm_root result)
  if(NOT "$ENV{ROCM_PATH}" STREQUAL "")
    set(${result} "$ENV{ROCM_PATH}" PARENT_SCOPE)
    return()
  endif()
  set(candidates ${CMAKE_HIP_COMPILER_ROCM_ROOT})
  find_program(hipcc hipcc PATHS /opt/rocm/bin NO_CACHE)
  if(hipcc)
    file(REAL_PATH "${hipcc}" hipcc)
    list(APPEND candidates "${hipcc}/../..")
  endif()
  list(APPEND candidates "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.toolchain/rocm-7.2.4")
  foreach(root IN LISTS candidates)
    get_filename_component(root "${root}" ABSOLUTE)
    hipintrin_read_hip_version("${root}" version)
    if(version VERSION_GREATER_EQUAL 5.7)
      set(${result} "${root}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "hipintrin: ROCm not found. Set ROCM_PATH to ROCm 5.7 or later, put its "
                      "hipcc on PATH, or run tools/setup to unpack the reference toolchain.")
endfunction()

if(NOT HIPINTRIN_ROCM_PATH)
  hipintrin_find_rocm_root(HIPINTRIN_ROCM_PATH)
endif()
hipintrin_read_hip_version("${HIPINTRIN_ROCM_PATH}" HIPINTRIN_HIP_VERSION)
if(NOT HIPINTRIN_HIP_VERSION VERSION_GREATER_EQUAL 5.7)
  message(FATAL_ERROR "hipintrin: ROCm 5.7 or later not found in '${HIPINTRIN_ROCM_PATH}'. Point "
                      "ROCM_PATH at the folder that holds include/hip/hip_version.h, or unset it.")
endif()
set(HIPINTRIN_ROCM_PATH "${HIPINTRIN_ROCM_PATH}" CACHE PATH "The ROCm to build for")

find_program(HIPINTRIN_HIP_COMPILER NAMES hipcc clang++ NO_DEFAULT_PATH REQUIRED
             PATHS "${HIPINTRIN_ROCM_PATH}" PATH_SUFFIXES bin llvm/bin lib/llvm/bin
             DOC "The HIP compiler that hipintrin-cc runs")

if(NOT HIPINTRIN_CLANG)
  execute_process(COMMAND "${HIPINTRIN_HIP_COMPILER}" --offload-arch=gfx90a -print-resource-dir
                  OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  get_filename_component(llvm_bin "${resources}/../../../bin" ABSOLUTE)
  find_program(HIPINTRIN_CLANG clang++ PATHS "${llvm_bin}" NO_DEFAULT_PATH REQUIRED
               DOC "The clang++ behind the HIP compiler")
endif()
get_filename_component(HIPINTRIN_LLVM_BIN "${HIPINTRIN_CLANG}" DIRECTORY)
