# Each example checks its own answer. They are tests on every target, and `run-examples` shows them
# on one target of each wave size.

add_custom_target(run-examples COMMAND "${CMAKE_COMMAND}" -E echo "Running the examples" USES_TERMINAL)

# hipintrin_add_example(<name> [OUTPUT <file>] <hipintrin_add_program's arguments>...)
# The file holds what the same program printed on an NVIDIA H100.
function(hipintrin_add_example name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" OUTPUT "")
  hipintrin_add_program(${name} ${arg_UNPARSED_ARGUMENTS})
  set(expectation "")
  if(arg_OUTPUT)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${arg_OUTPUT}")
    file(READ "${arg_OUTPUT}" output)
    string(REGEX REPLACE "[][+.*()^$?|]" "\\\\\\0" output "${output}")
    # A runtime may print a notice first.
    set(expectation PASS_REGULAR_EXPRESSION "(^|\n)${output}$")
  endif()
  hipintrin_add_device_test(example.${name} COMMAND ${name} SIM_OPTIONS --quiet
                            PROPERTIES LABELS example ${expectation})

  add_dependencies(run-examples ${name})
  set(say COMMAND "${CMAKE_COMMAND}" -E echo COMMAND "${CMAKE_COMMAND}" -E echo)
  if(HIPINTRIN_GPU)
    set(commands ${say} "== ${name}, on ${HIPINTRIN_GPU_NAME}" COMMAND ${name})
  else()
    foreach(target gfx942 gfx1100)
      list(APPEND commands ${say} "== ${name}, on the simulator (${target})"
                           COMMAND hipintrin-sim --quiet --arch ${target} $<TARGET_FILE:${name}>)
    endforeach()
  endif()
  add_custom_command(TARGET run-examples POST_BUILD ${commands} VERBATIM)
endfunction()

hipintrin_add_example(broadcast SOURCES broadcast.hip)

hipintrin_hip_objects(stock stock_conversions SOURCES conversions_kernel.hip OPTIONS --stock)
hipintrin_add_example(conversions SOURCES conversions.hip conversions_kernel.hip ${stock_conversions})

hipintrin_add_example(warp_sum SOURCES warp_sum.hip)

hipintrin_add_example(interval_roots OUTPUT "${CMAKE_CURRENT_SOURCE_DIR}/interval_roots/expected.txt"
                      SOURCES interval_roots/interval_roots.hip)

# CUDA programs, through hipify-perl with no edit.
find_program(HIPINTRIN_HIPIFY hipify-perl HINTS "${HIPINTRIN_ROCM_PATH}/bin")
if(NOT HIPINTRIN_HIPIFY)
  message(STATUS "hipintrin: no hipify-perl, so the porting examples are left out")
  return()
endif()

set(hipified "${CMAKE_CURRENT_BINARY_DIR}/porting")
file(MAKE_DIRECTORY "${hipified}")
function(hipify file)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/porting/${file}")
  add_custom_command(OUTPUT "${hipified}/${file}"
                     COMMAND "${HIPINTRIN_HIPIFY}" -quiet-warnings "-o=${hipified}/${file}" "${source}"
                     DEPENDS "${source}" ${ARGN} VERBATIM)
endfunction()

hipify(device_array.h)
add_custom_target(hipified-header DEPENDS "${hipified}/device_array.h")
foreach(name radix_sort compaction softmax)
  hipify(${name}.cu hipified-header)
  hipintrin_add_example(${name} OUTPUT "${CMAKE_CURRENT_SOURCE_DIR}/porting/${name}.txt"
                        SOURCES "${hipified}/${name}.cu" OPTIONS --warp32)
endforeach()
