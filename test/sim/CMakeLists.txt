# These test the simulator, and so are left out where programs run on a GPU.
if(HIPINTRIN_GPU)
  return()
endif()

add_library(sim-language-cases OBJECT language_test.cpp)
target_link_libraries(sim-language-cases PUBLIC hipintrin-hip-headers GTest::gtest_main)
foreach(level O0 O3)
  hipintrin_add_program(sim-language-${level} SOURCES language_kernels.hip OPTIONS --stock -${level})
  target_link_libraries(sim-language-${level} PRIVATE sim-language-cases)
  hipintrin_add_device_test(sim-language-${level} COMMAND sim-language-${level} --gtest_brief=1)
endforeach()

# hipintrin_add_sim_test(<name> [<hipintrin_add_device_test argument>...])
# Builds <name>_test.cpp with <name>_kernels.hip under stock HIP, and runs it on each target.
function(hipintrin_add_sim_test name)
  hipintrin_add_program(sim-${name} SOURCES ${name}_test.cpp ${name}_kernels.hip OPTIONS --stock)
  target_link_libraries(sim-${name} PRIVATE GTest::gtest_main)
  hipintrin_add_device_test(sim-${name} COMMAND sim-${name} --gtest_brief=1 ${ARGN})
endfunction()

hipintrin_add_sim_test(snippet PROPERTIES LABELS sanitize)
# Earlier releases of OCML lack the directed conversions.
if(HIPINTRIN_HIP_VERSION VERSION_GREATER_EQUAL 7.2)
  hipintrin_add_sim_test(ocml)
  target_link_libraries(sim-ocml PRIVATE hipintrin-reference)
endif()
if(EXISTS "${HIPINTRIN_ROCM_PATH}/include/rocprim")
  # rocPRIM's row broadcasts write rows that they do not feed, and it then discards those.
  hipintrin_add_sim_test(rocprim HAZARDS lenient)
endif()

# The other tests use the host's best vectors.
foreach(level baseline avx2)
  foreach(name snippet ocml)
    if(TARGET sim-${name})
      hipintrin_add_device_test(sim-${name}-${level} COMMAND sim-${name} --gtest_brief=1
                                TARGETS gfx942 SIM_OPTIONS --vectors=${level} --seed=1)
    endif()
  endforeach()
endforeach()

# The same kernels in each form that a module can take.
set(modules "")
set(module_kinds "")
function(hipintrin_add_sim_module kind)
  set(object ${kind}.co)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/module_kernels.hip")
  add_custom_command(OUTPUT ${object} DEPENDS "${source}" "${HIPINTRIN_CC}" VERBATIM
                     COMMAND "${HIPINTRIN_CC}" --stock -O3 --cuda-device-only ${ARGN} -c "${source}"
                             -o ${object})
  set(modules ${modules} ${object} PARENT_SCOPE)
  if(NOT kind STREQUAL other-target)
    set(module_kinds "${module_kinds}\"${kind}\"," PARENT_SCOPE)
  endif()
endfunction()
hipintrin_add_sim_module(other-target --offload-arch=gfx90a)
hipintrin_add_sim_module(bundle --offload-arch=gfx1030 --offload-arch=gfx1100)
hipintrin_add_sim_module(bare-v4 --no-gpu-bundle-output -mcode-object-version=4
                         --offload-arch=gfx1100)
if(gfx11-generic IN_LIST HIPINTRIN_KNOWN_PROCESSORS)
  hipintrin_add_sim_module(compressed-v5 --offload-compress -mcode-object-version=5
                           --offload-arch=gfx1100)
  hipintrin_add_sim_module(generic-v6 -mcode-object-version=6 --offload-arch=gfx11-generic)
endif()

foreach(name countdown lockstep)
  hipintrin_add_program(sim-${name} SOURCES ${name}.hip TARGETS gfx90a gfx1100 OPTIONS --stock)
endforeach()

file(CONFIGURE OUTPUT rocm5.map CONTENT "hip_4.2 { hipGetDeviceProperties; };\n")
add_library(sim-rocm5-library SHARED rocm5_client.cpp)
target_compile_definitions(sim-rocm5-library PRIVATE AS_LIBRARY)
target_link_options(sim-rocm5-library PRIVATE
                    "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/rocm5.map")
set_target_properties(sim-rocm5-library PROPERTIES OUTPUT_NAME amdhip64 SOVERSION 5)
add_executable(sim-rocm5-client rocm5_client.cpp)
target_link_libraries(sim-rocm5-client PRIVATE sim-rocm5-library)
# DT_RPATH, which is harder to override than DT_RUNPATH.
target_link_options(sim-rocm5-client PRIVATE LINKER:--disable-new-dtags)

add_executable(sim-runtime bad_input_test.cpp launcher_test.cpp runtime_test.cpp)
add_custom_target(sim-modules DEPENDS ${modules})
add_dependencies(sim-runtime sim-modules sim-countdown sim-lockstep sim-rocm5-client hipintrin-sim)
target_link_libraries(sim-runtime PRIVATE hipintrin-hip-runtime GTest::gmock_main
                      nlohmann_json::nlohmann_json)
target_compile_definitions(sim-runtime PRIVATE
  "MODULE_FOLDER=\"${CMAKE_CURRENT_BINARY_DIR}\"" "MODULE_KINDS=${module_kinds}"
  "LAUNCHER=\"$<TARGET_FILE:hipintrin-sim>\"" "COUNTDOWN=\"$<TARGET_FILE:sim-countdown>\""
  "LOCKSTEP=\"$<TARGET_FILE:sim-lockstep>\""
  "ROCM5_CLIENT=\"$<TARGET_FILE:sim-rocm5-client>\""
  "LINKED_TO_THE_SIMULATOR=$<NOT:$<BOOL:${HIPINTRIN_HIP_RUNTIME}>>")
hipintrin_add_device_test(sim-runtime COMMAND sim-runtime --gtest_brief=1 TARGETS gfx1100
                          PROPERTIES LABELS sanitize)
add_dependencies(sanitized-tests sim-runtime sim-snippet)
