# Decides what device code is compiled for and where it runs.
#
#   HIPINTRIN_LOOP_FLAGS        what every route adds to keep a wave's lanes together
#   HIPINTRIN_KNOWN_PROCESSORS  every amdgcn processor that the compiler knows
#   HIPINTRIN_HIP_RUNTIME       ROCm's libamdhip64; false with an unpacked toolchain
#   HIPINTRIN_GPU               the first AMD GPU's target; empty to use the simulator
#   HIPINTRIN_TARGETS           the targets of the tests and the examples
#   HIPINTRIN_DEFAULT_TARGET    the target of a command that names none

# Without these, LLVM gives some lanes a loop of their own, and they reach the next warp function without
# the others. The first keeps a loop's last branch from being threaded into its first, and the second
# keeps the one block through which it repeats. -fgpu-rdc needs them at the link too.
set(HIPINTRIN_LOOP_FLAGS
    "-Xarch_device -mllvm=-keep-loops -Xarch_device -mllvm=-cgp-freq-ratio-to-skip-merge=0")
if(HIPINTRIN_LLVM_VERSION LESS 19)
  # These pass no -mllvm on to that link. Two spellings, as pkg-config's callers drop a repeated word.
  string(APPEND HIPINTRIN_LOOP_FLAGS " -Xoffload-linker -plugin-opt=-keep-loops"
         " -Xoffload-linker-amdgcn-amd-amdhsa -plugin-opt=-cgp-freq-ratio-to-skip-merge=0")
endif()

execute_process(COMMAND "${HIPINTRIN_CLANG}" --target=amdgcn-amd-amdhsa -nogpulib
                        --print-supported-cpus
                OUTPUT_VARIABLE processors ERROR_VARIABLE processors)
string(REGEX MATCHALL "gfx[0-9a-z-]+" HIPINTRIN_KNOWN_PROCESSORS "${processors}")

if(NOT EXISTS "${HIPINTRIN_ROCM_PATH}/.unpacked")
  find_library(HIPINTRIN_HIP_RUNTIME amdhip64 HINTS "${HIPINTRIN_ROCM_PATH}/lib")
endif()

if(NOT DEFINED HIPINTRIN_GPU)
  set(gpus "")
  if(HIPINTRIN_HIP_RUNTIME)
    execute_process(COMMAND "${HIPINTRIN_LLVM_BIN}/amdgpu-arch" OUTPUT_VARIABLE gpus ERROR_QUIET)
  endif()
  string(REGEX MATCH "gfx[0-9a-z]+" gpu "${gpus}")
  set(HIPINTRIN_GPU "${gpu}" CACHE STRING "The AMD GPU to run on; empty for the simulator")
endif()

if(HIPINTRIN_GPU)
  set(targets ${HIPINTRIN_GPU})
  set(HIPINTRIN_DEFAULT_TARGET ${HIPINTRIN_GPU})
  message(STATUS "hipintrin: programs run on the AMD GPU (${HIPINTRIN_GPU})")
else()
  set(HIPINTRIN_DEFAULT_TARGET gfx942)
  set(targets "")
  foreach(target gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1201)
    if(target IN_LIST HIPINTRIN_KNOWN_PROCESSORS)
      list(APPEND targets ${target})
    endif()
  endforeach()
  message(STATUS "hipintrin: no AMD GPU with a HIP runtime; programs run on the simulator")
endif()
set(HIPINTRIN_TARGETS "${targets}" CACHE STRING "The targets of the tests and the examples")
