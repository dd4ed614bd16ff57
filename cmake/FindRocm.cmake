# Finds a ROCm of 5.7 or later. Also runs as a script (cmake -P), which fails if there is none.
#
#   HIPINTRIN_ROCM_PATH       its root
#   HIPINTRIN_HIP_VERSION     major.minor
#   HIPINTRIN_HIP_COMPILER    what hipintrin-cc runs: its hipcc, or else its clang++
#   HIPINTRIN_CLANG           the clang++ behind that, which builds the bitcode
#   HIPINTRIN_LLVM_BIN        that one's folder
#   HIPINTRIN_LLVM_VERSION    its major version, the oldest that can read the bitcode
#   HIPINTRIN_RESOURCE_DIR    its resource folder
#   HIPINTRIN_OCML            the ocml.bc that it links

function(hipintrin_read_hip_version root result)
  set(version "")
  if(EXISTS "${root}/include/hip/hip_version.h")
    file(STRINGS "${root}/include/hip/hip_version.h" lines REGEX "define HIP_VERSION_M(AJ|IN)OR")
    string(REGEX MATCHALL "[0-9]+" numbers "${lines}")
    list(JOIN numbers . version)
  endif()
  set(${result} "${version}" PARENT_SCOPE)
endfunction()

function(hipintrin_find_rocm_root hipcc result)
  if(NOT hipcc AND NOT "$ENV{ROCM_PATH}" STREQUAL "")
    set(${result} "$ENV{ROCM_PATH}" PARENT_SCOPE)
    return()
  endif()
  if(NOT hipcc)
    find_program(found_hipcc hipcc PATHS /opt/rocm/bin NO_CACHE)
    set(hipcc "${found_hipcc}")
  endif()
  set(candidates "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.toolchain/rocm-7.2.4")
  if(hipcc)
    file(REAL_PATH "${hipcc}" hipcc)
    list(PREPEND candidates "${hipcc}/../..")
  endif()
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

# Inside another project, the bitcode must suit the compiler that that project has chosen.
set(outer_compiler "${CMAKE_HIP_COMPILER}")
if(NOT outer_compiler AND CMAKE_CXX_COMPILER MATCHES "/hipcc$")
  set(outer_compiler "${CMAKE_CXX_COMPILER}")
endif()

if(NOT HIPINTRIN_ROCM_PATH)
  set(HIPINTRIN_ROCM_PATH "${CMAKE_HIP_COMPILER_ROCM_ROOT}")
endif()
if(NOT HIPINTRIN_ROCM_PATH)
  hipintrin_find_rocm_root("${outer_compiler}" HIPINTRIN_ROCM_PATH)
endif()
get_filename_component(HIPINTRIN_ROCM_PATH "${HIPINTRIN_ROCM_PATH}" ABSOLUTE)
hipintrin_read_hip_version("${HIPINTRIN_ROCM_PATH}" HIPINTRIN_HIP_VERSION)
if(NOT HIPINTRIN_HIP_VERSION VERSION_GREATER_EQUAL 5.7)
  message(FATAL_ERROR "hipintrin: ROCm 5.7 or later not found in '${HIPINTRIN_ROCM_PATH}'. Point "
                      "ROCM_PATH at the folder that holds include/hip/hip_version.h, or unset it.")
endif()
set(HIPINTRIN_ROCM_PATH "${HIPINTRIN_ROCM_PATH}" CACHE PATH "The ROCm to build for")

find_program(HIPINTRIN_HIP_COMPILER NAMES ${outer_compiler} hipcc clang++ NO_DEFAULT_PATH REQUIRED
             PATHS "${HIPINTRIN_ROCM_PATH}" PATH_SUFFIXES bin llvm/bin lib/llvm/bin
             DOC "The HIP compiler that hipintrin-cc runs")

# Distributions lay ROCm out in many ways, so the compiler is asked where its parts are. One that
# installs into /usr has taught its compiler that.
set(query "-###" --offload-arch=gfx90a -c -x hip /dev/null)
if(NOT HIPINTRIN_ROCM_PATH STREQUAL /usr)
  list(APPEND query "--rocm-path=${HIPINTRIN_ROCM_PATH}")
endif()
execute_process(COMMAND "${HIPINTRIN_HIP_COMPILER}" ${query} OUTPUT_VARIABLE jobs ERROR_VARIABLE jobs)
if(NOT jobs MATCHES [["([^"]*/ocml\.bc)".*"-resource-dir" "([^"]*/([0-9]+)[.0-9]*)"]])
  message(FATAL_ERROR "hipintrin: ${HIPINTRIN_HIP_COMPILER} cannot compile HIP for AMD GPUs. "
                      "Install ROCm's clang and rocm-device-libs. It said:\n${jobs}")
endif()
set(HIPINTRIN_OCML "${CMAKE_MATCH_1}")
set(HIPINTRIN_RESOURCE_DIR "${CMAKE_MATCH_2}")
set(HIPINTRIN_LLVM_VERSION "${CMAKE_MATCH_3}")
get_filename_component(HIPINTRIN_LLVM_BIN "${HIPINTRIN_RESOURCE_DIR}/../../../bin" ABSOLUTE)
find_program(HIPINTRIN_CLANG clang++ PATHS "${HIPINTRIN_LLVM_BIN}" NO_DEFAULT_PATH REQUIRED
             DOC "The clang++ behind the HIP compiler")
