# Each kernel is compiled once for each target, for both the tests and hipintrin-check.
set(HIPINTRIN_KERNELS "${PROJECT_BINARY_DIR}/lib/hipintrin/check" CACHE INTERNAL "")
file(MAKE_DIRECTORY "${HIPINTRIN_KERNELS}")

# Those of a target that is no longer built would go stale.
file(GLOB stale "${HIPINTRIN_KERNELS}/*.co")
list(JOIN HIPINTRIN_TARGETS | wanted)
list(FILTER stale EXCLUDE REGEX "-(${wanted})\\.co$")
if(stale)
  file(REMOVE ${stale})
endif()

# hipintrin_add_code_object(<output> <source> <target> <flag>...)
function(hipintrin_add_code_object output source target)
  get_filename_component(name "${output}" NAME_WE)
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${name}.d")
  # A device-only compilation ignores -MD.
  string(REPLACE " " "\\ " quoted "${output}")
  set(dependencies -Xclang -dependency-file -Xclang "${depfile}" -Xclang -MT -Xclang "${quoted}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${HIPINTRIN_CC}" ${ARGN} -std=c++20 -O3 ${HIPINTRIN_WARNINGS} --offload-arch=${target}
            --cuda-device-only --no-gpu-bundle-output "-I${PROJECT_SOURCE_DIR}" ${dependencies}
            -c "${CMAKE_CURRENT_SOURCE_DIR}/${source}" -o "${output}"
    DEPENDS ${source} "${HIPINTRIN_CC}" hipintrin-bitcode "${HIPINTRIN_BITCODE}"
    DEPFILE "${depfile}"
    COMMENT "Compiling the test kernels ${name}"
    VERBATIM COMMAND_EXPAND_LISTS)
endfunction()

foreach(target IN LISTS HIPINTRIN_TARGETS)
  set(of_target "")
  foreach(unit scalar memory warp32 warp)
    set(output "${HIPINTRIN_KERNELS}/${unit}-${target}.co")
    hipintrin_add_code_object("${output}" ${unit}.hip ${target} $<$<STREQUAL:${unit},warp32>:--warp32>)
    list(APPEND of_target "${output}")
  endforeach()
  add_custom_target(hipintrin-kernels-${target} ALL DEPENDS ${of_target})
endforeach()
