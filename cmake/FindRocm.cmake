# Finds a ROCm of 5.7 or later, with the shell functions that hipintrin-cc uses too.
#
#   HIPINTRIN_ROCM_PATH      its root
#   HIPINTRIN_HIP_VERSION    major.minor
#   HIPINTRIN_HIP_RUNTIME    its libamdhip64; empty with an unpacked toolchain
#   HIPINTRIN_DEVICE_LIBS    the folder of ocml.bc
#   HIPINTRIN_CLANG          its clang++, which builds the bitcode
#   HIPINTRIN_CLANG_VERSION  major.minor, the oldest that can use the bitcode
#   HIPINTRIN_CLANG_STAMP    tells that clang++ from any other
#   HIPINTRIN_LLVM_VERSION   its major version
#   HIPINTRIN_LLVM_BIN       its folder

# Inside another project, the bitcode must suit the compiler that that project has chosen.
set(outer_compiler "${CMAKE_HIP_COMPILER}")
if(NOT outer_compiler AND CMAKE_CXX_COMPILER MATCHES "/hipcc$")
  set(outer_compiler "${CMAKE_CXX_COMPILER}")
endif()
if(NOT HIPINTRIN_ROCM_PATH)
  set(HIPINTRIN_ROCM_PATH "${CMAKE_HIP_COMPILER_ROCM_ROOT}")
endif()

execute_process(
  COMMAND bash -c [[
    source "$0/tools/cc/scripts/rocm.sh"
    ROCM_PATH=${1:-$ROCM_PATH}
    { test -z "$1" && take_rocm_of "$2" || find_rocm '' "$0/.toolchain/rocm-7.2.4"; } &&
      describe_rocm "$2" &&
      echo "$rocm;$hip_version;$runtime;$device_libs;$clang;$clang_version;$clang_stamp"]]
    "${PROJECT_SOURCE_DIR}" "${HIPINTRIN_ROCM_PATH}" "${outer_compiler}"
  OUTPUT_VARIABLE found ERROR_VARIABLE reason OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT found)
  message(FATAL_ERROR "hipintrin: ${reason}")
endif()
list(POP_FRONT found root HIPINTRIN_HIP_VERSION HIPINTRIN_HIP_RUNTIME HIPINTRIN_DEVICE_LIBS
     HIPINTRIN_CLANG HIPINTRIN_CLANG_VERSION HIPINTRIN_CLANG_STAMP)
set(HIPINTRIN_ROCM_PATH "${root}" CACHE PATH "The ROCm to build for" FORCE)
set(HIPINTRIN_ROCM_PATH "${root}")
set(HIPINTRIN_CLANG "${HIPINTRIN_CLANG}" CACHE INTERNAL "")
string(REGEX MATCH "^[0-9]+" HIPINTRIN_LLVM_VERSION "${HIPINTRIN_CLANG_VERSION}")
get_filename_component(HIPINTRIN_LLVM_BIN "${HIPINTRIN_CLANG}" DIRECTORY)
