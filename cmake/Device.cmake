# Decides how device code is compiled.
#
#   HIPINTRIN_LOOP_FLAGS         what every route adds to keep a wave's lanes together
#   HIPINTRIN_KNOWN_PROCESSORS   every amdgcn processor that the compiler knows
#   HIPINTRIN_ISAS               those that the library is compiled for
#   HIPINTRIN_SIMULATED_TARGETS  those that the simulator runs
#   HIPINTRIN_SIMULATED_TARGET   the one for a command that names none, where there is no GPU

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

include("${CMAKE_CURRENT_LIST_DIR}/generated/Targets.cmake")
set(HIPINTRIN_SIMULATED_TARGET gfx942)
