add_library(hipintrin-sim-support OBJECT isa/target.cpp support/diagnostics.cpp support/settings.cpp)
target_include_directories(hipintrin-sim-support PUBLIC .)

add_library(hipintrin-sim-runtime SHARED
  hip/device.cpp hip/kernels.cpp hip/memory.cpp hip/missing.cpp hip/modules.cpp hip/runtime.cpp
  hip/streams.cpp
  isa/disassembler.cpp isa/instruction.cpp
  loader/code_object.cpp loader/image.cpp loader/metadata.cpp
  machine/device_printf.cpp machine/dispatch.cpp machine/host_services.cpp machine/launch.cpp
  machine/lockstep.cpp machine/memory.cpp machine/profile.cpp machine/wave.cpp machine/workgroup.cpp
  ops/addressing.cpp ops/atomics.cpp ops/control.cpp ops/cross_lane.cpp ops/dpp.cpp
  ops/memory_access.cpp ops/modifiers.cpp ops/packed.cpp ops/scalar_alu.cpp ops/vector_alu.cpp
  ops/vector_approximate.cpp ops/vector_bits.cpp ops/vector_convert.cpp ops/vector_divide.cpp
  ops/vector_float.cpp ops/vector_integer.cpp ops/vector_op.cpp
  translate/builder.cpp translate/pipeline.cpp translate/program.cpp)
target_link_libraries(hipintrin-sim-runtime PRIVATE hipintrin-sim-support hipintrin-hip-headers
                      hipintrin-llvm Threads::Threads)
target_include_directories(hipintrin-sim-runtime PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# Each float operation must round by itself. A loop that cannot be vectorised is still right.
target_compile_options(hipintrin-sim-runtime PRIVATE -ffp-contract=off -fno-math-errno
                       -Wno-pass-failed -Wno-missing-field-initializers)
set_target_properties(hipintrin-sim-runtime hipintrin-sim-support PROPERTIES
                      POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                      VISIBILITY_INLINES_HIDDEN ON)

# The names of HIP's functions and errors come from the headers that it is built against.
function(hipintrin_list_hip_names file macro pattern)
  list(TRANSFORM ARGN PREPEND "${HIPINTRIN_ROCM_PATH}/include/hip/")
  set(names "")
  foreach(header IN LISTS ARGN)
    file(READ "${header}" text)
    string(REGEX MATCHALL "${pattern}" matches "${text}")
    list(TRANSFORM matches REPLACE "${pattern}" "${macro}(\\2)\n")
    list(APPEND names ${matches})
  endforeach()
  list(REMOVE_DUPLICATES names)
  list(JOIN names "" text)
  file(CONFIGURE OUTPUT ${file} CONTENT "${text}")
endfunction()
hipintrin_list_hip_names(hip_functions.def HIP_FUNCTION
                         "(\nhipError_t|\nconst char\\*)[ \n]+(hip[A-Za-z0-9_]+)\\("
                         hip_runtime_api.h amd_detail/amd_hip_runtime_pt_api.h)
hipintrin_list_hip_names(hip_errors.def HIP_ERROR "(\n +)(hipSuccess|hipError[A-Za-z0-9]+) ="
                         hip_runtime_api.h)

# A program that was linked to ROCm's own library asks for its soname and its symbol versions. The
# dynamic linker accepts an unversioned symbol, provided that the version itself exists.
set(versions "")
foreach(major RANGE 4 7)
  foreach(minor RANGE 9)
    string(APPEND versions "hip_${major}.${minor} {};\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT versions.map CONTENT "${versions}")
target_link_options(hipintrin-sim-runtime PRIVATE
                    "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/versions.map"
                    LINKER:-Bsymbolic-functions)

set(runtime_folder lib/hipintrin/sim)
set_target_properties(hipintrin-sim-runtime PROPERTIES OUTPUT_NAME amdhip64
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${runtime_folder}")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${runtime_folder}")
foreach(major 5 6 7)
  set(alias "${PROJECT_BINARY_DIR}/${runtime_folder}/libamdhip64.so.${major}")
  file(CREATE_LINK libamdhip64.so "${alias}" SYMBOLIC)
  install(FILES "${alias}" DESTINATION ${runtime_folder})
endforeach()

add_library(hipintrin-sim-rpath-filter MODULE rpath_filter.cpp)
target_compile_options(hipintrin-sim-rpath-filter PRIVATE -fno-builtin -fno-sanitize=all)
target_link_options(hipintrin-sim-rpath-filter PRIVATE -nostdlib -fno-sanitize=all)
set_target_properties(hipintrin-sim-rpath-filter PROPERTIES OUTPUT_NAME rpath-filter
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${runtime_folder}")
install(TARGETS hipintrin-sim-runtime hipintrin-sim-rpath-filter
        LIBRARY DESTINATION ${runtime_folder})

add_executable(hipintrin-sim main.cpp)
target_link_libraries(hipintrin-sim PRIVATE hipintrin-sim-support CLI11::CLI11)
# It only parses a command line, and optimising CLI11 is slow.
target_compile_options(hipintrin-sim PRIVATE -O0)
add_dependencies(hipintrin-sim hipintrin-sim-runtime hipintrin-sim-rpath-filter)
install(TARGETS hipintrin-sim RUNTIME DESTINATION bin)
