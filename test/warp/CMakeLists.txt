# The header's side of the warp functions: types, masks, models, shims and diagnostics.

# One target of each wave size, where the rest would add only compile time.
set(both_wave_sizes gfx942 gfx1100)

add_library(warp-runner STATIC runner.cpp)
target_link_libraries(warp-runner PUBLIC GTest::gtest)

# add_warp_test(<name> <hipintrin_add_program's arguments>... [HAZARDS <policy>])
function(add_warp_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" HAZARDS "SOURCES;TARGETS;OPTIONS")
  hipintrin_add_program(${name} SOURCES ${arg_SOURCES} TARGETS ${arg_TARGETS} OPTIONS ${arg_OPTIONS})
  target_link_libraries(${name} PRIVATE warp-runner)
  hipintrin_add_device_test(${name} COMMAND ${name} TARGETS ${arg_TARGETS} HAZARDS ${arg_HAZARDS})
endfunction()

add_warp_test(warp-native SOURCES native.hip OPTIONS -g)
add_warp_test(warp-cuda SOURCES cuda.hip OPTIONS --warp32)
# With the macro, HIP declares more overloads for ours to win over.
add_warp_test(warp-cuda-O0 SOURCES cuda.hip TARGETS ${both_wave_sizes}
              OPTIONS --warp32 -O0 -g -DHIP_ENABLE_EXTRA_WARP_SYNC_TYPES)
# rocPRIM uses DPP in ways that the manuals leave open.
add_warp_test(warp-native-libraries SOURCES native_libraries.hip TARGETS ${both_wave_sizes}
              HAZARDS lenient)
add_warp_test(warp-cuda-libraries SOURCES cuda_libraries.hip TARGETS ${both_wave_sizes}
              OPTIONS --warp32 HAZARDS lenient)
add_warp_test(warp-native-shims SOURCES shims.hip TARGETS ${both_wave_sizes})
add_warp_test(warp-cuda-shims SOURCES shims.hip TARGETS ${both_wave_sizes}
              OPTIONS --warp32 -D__CUDA_ARCH__=900)
add_warp_test(warp-switched-off SOURCES switched_off.hip TARGETS ${both_wave_sizes}
              OPTIONS -DHIPINTRIN_NO_INTEGER -DHIPINTRIN_NO_WARP)

# Relocatable device code is linked by the HIP compiler. At -O0 nothing shared is inlined away.
set(rdc_targets ${both_wave_sizes})
if(HIPINTRIN_GPU)
  set(rdc_targets ${HIPINTRIN_GPU})
endif()
hipintrin_hip_objects(warp-linked native_object SOURCES linked_native.hip TARGETS ${rdc_targets}
                      OPTIONS -fgpu-rdc -O0)
hipintrin_hip_objects(warp-linked cuda_object SOURCES linked_cuda.hip TARGETS ${rdc_targets}
                      OPTIONS -fgpu-rdc -O0 --warp32)
list(TRANSFORM rdc_targets PREPEND --offload-arch=)
add_custom_command(OUTPUT linked.o
                   COMMAND "${HIPINTRIN_CC}" -fgpu-rdc ${rdc_targets} -no-hip-rt -r ${native_object}
                           ${cuda_object} -o linked.o
                   DEPENDS ${native_object} ${cuda_object} VERBATIM)
add_warp_test(warp-linked SOURCES "${CMAKE_CURRENT_BINARY_DIR}/linked.o" TARGETS ${both_wave_sizes})

hipintrin_add_program(warp-checked SOURCES checked_masks.hip TARGETS ${both_wave_sizes}
                      OPTIONS --warp32 -DHIPINTRIN_CHECK_MASKS)
function(add_mask_check_test name argument printed not_printed)
  hipintrin_add_device_test(warp-checked.${name} COMMAND warp-checked ${argument}
                            TARGETS ${both_wave_sizes}
                            PROPERTIES PASS_REGULAR_EXPRESSION "${printed}"
                                       FAIL_REGULAR_EXPRESSION "${not_printed}")
endfunction()
add_mask_check_test(right r "finished" "checked_masks.hip")
add_mask_check_test(caller c "masks.hip:100: hipintrin error: the mask leaves out" "finished")
add_mask_check_test(differ d "masks.hip:101: hipintrin error: .* different masks" "finished")
add_mask_check_test(width w "masks.hip:102: hipintrin error: the width .*width 24" "finished")
add_mask_check_test(absent a "masks.hip:103: hipintrin warning: .*finished" "error")

# The message must not wait in the host's buffer for standard output.
if(NOT HIPINTRIN_GPU)
  add_test(NAME warp-checked.standard-error
           COMMAND sh -c [["$0" "$1" c >/dev/null]] $<TARGET_FILE:hipintrin-sim> $<TARGET_FILE:warp-checked>)
  set_tests_properties(warp-checked.standard-error PROPERTIES PASS_REGULAR_EXPRESSION "hipintrin error")
endif()

function(add_rejection_test name message)
  add_test(NAME rejected.${name}
           COMMAND "${HIPINTRIN_CC}" -fsyntax-only --cuda-device-only ${ARGN}
                   "${CMAKE_CURRENT_SOURCE_DIR}/rejected.hip")
  set_tests_properties(rejected.${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: [^\n]*${message}")
endfunction()

set(wave64 --offload-arch=gfx90a)
foreach(call "shfl_sync(-1, 0, 0)" "shfl_xor_sync(-1, 0, 1)" "ballot_sync(0xffffffff, 1)"
             "all_sync(1, 1)" "match_any_sync(1, 1)" "reduce_add_sync(1, 1)")
  string(REGEX MATCH "^[a-z_]+" name "${call}")
  add_rejection_test(narrow-mask.${name} "ambiguous.*HIPINTRIN_WARP32" ${wave64} "-DMISTAKE=__${call}")
endforeach()
foreach(call "ballot(1)" "any(1)" "all(1)" "lane_id()" "lanemask_lt()")
  string(REGEX MATCH "^[a-z_]+" name "${call}")
  add_rejection_test(wave-wide.${name} "spans the wave" ${wave64} --warp32 "-DMISTAKE=*out = __${call}")
endforeach()
add_rejection_test(wave-wide.without-warnings "spans the wave" ${wave64} --warp32 -w
                   "-DMISTAKE=*out = __ballot(1)")
add_rejection_test(wave-size-attribute "the wave's size" ${wave64} --warp32 -Werror
                   "-DMISTAKE=*out = hipDeviceAttributeWarpSize")
add_rejection_test(non-trivial-value "trivially copyable" ${wave64}
                   "-DMISTAKE=__shfl_sync(~0ULL, Owner(), 0)")
add_rejection_test(late-header "before HIP's headers" ${wave64} --stock -DLATE_HEADER
                   "-I${PROJECT_SOURCE_DIR}/include")
