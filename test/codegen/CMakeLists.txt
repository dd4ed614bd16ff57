# Tests that read the compiler's output. Their budgets are the reference compiler's.
if(NOT HIPINTRIN_HIP_VERSION VERSION_EQUAL 7.2 OR HIPINTRIN_HIP_RUNTIME)
  message(STATUS "hipintrin: codegen tests need the reference toolchain, and are left out")
  return()
endif()

add_executable(codegen-test assembly.cpp intrinsic_test.cpp scalar_test.cpp warp_test.cpp)
list(JOIN HIPINTRIN_TARGETS "\",\"" quoted_targets)
set_source_files_properties(assembly.cpp PROPERTIES COMPILE_DEFINITIONS
  "HIPINTRIN_ASSEMBLY_DIR=\"${CMAKE_CURRENT_BINARY_DIR}\";HIPINTRIN_CODEGEN_TARGETS=\"${quoted_targets}\"")
target_include_directories(codegen-test PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(codegen-test PRIVATE GTest::gtest_main)
add_test(NAME codegen COMMAND codegen-test)

# A device-only compilation writes no dependency file.
file(GLOB_RECURSE headers probe.h "${PROJECT_SOURCE_DIR}/include/*"
     "${PROJECT_SOURCE_DIR}/conformance/generated/*")

# hipintrin_add_assembly(<name> <source> <flag>...): compiles probes to <name>.<target>.s.
function(hipintrin_add_assembly name source)
  foreach(target IN LISTS HIPINTRIN_TARGETS)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.${target}.s")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${HIPINTRIN_CC}" -std=c++17 -O3 ${HIPINTRIN_WARNINGS} --offload-arch=${target} ${ARGN}
              "-I${PROJECT_SOURCE_DIR}" --cuda-device-only
              -S "${CMAKE_CURRENT_SOURCE_DIR}/${source}" -o "${output}"
      DEPENDS ${source} "${HIPINTRIN_CC}" hipintrin-bitcode "${HIPINTRIN_BITCODE}" ${headers}
      VERBATIM)
    target_sources(codegen-test PRIVATE "${output}")
  endforeach()
endfunction()

hipintrin_add_assembly(intrinsic intrinsic_probes.hip)
hipintrin_add_assembly(flushing intrinsic_probes.hip -fgpu-flush-denormals-to-zero)
hipintrin_add_assembly(scalar scalar_probes.hip)
hipintrin_add_assembly(warp warp_probes.hip)
hipintrin_add_assembly(warp32 warp_probes.hip --warp32)
