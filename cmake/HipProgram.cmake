# Builds and runs this project's own HIP programs, through hipintrin-cc as a user would.

# hipintrin_hip_objects(<name> <result> SOURCES <file>... [TARGETS <gfx>...] [OPTIONS <flag>...])
# Compiles HIP sources, for HIPINTRIN_TARGETS by default, and lists the objects in <result>.
function(hipintrin_hip_objects name result)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;TARGETS;OPTIONS")
  if(NOT arg_TARGETS OR HIPINTRIN_GPU)
    set(arg_TARGETS ${HIPINTRIN_TARGETS})
  endif()
  list(TRANSFORM arg_TARGETS PREPEND --offload-arch=)
  set(library hipintrin-bitcode "${HIPINTRIN_BITCODE}")
  if("--stock" IN_LIST arg_OPTIONS)
    set(library "")
  endif()
  set(objects "")
  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(stem "${source}" NAME_WE)
    set(object "${CMAKE_CURRENT_BINARY_DIR}/${name}.${stem}.o")
    add_custom_command(
      OUTPUT "${object}"
      COMMAND "${HIPINTRIN_CC}" -std=c++20 -O3 -fPIC ${HIPINTRIN_WARNINGS} ${arg_TARGETS}
              "-I${PROJECT_SOURCE_DIR}" ${arg_OPTIONS} -MD -MF "${object}.d"
              -c "${source}" -o "${object}"
      DEPENDS "${source}" "${HIPINTRIN_CC}" ${library}
      DEPFILE "${object}.d"
      COMMENT "Compiling HIP object ${name}.${stem}.o"
      VERBATIM COMMAND_EXPAND_LISTS)
    list(APPEND objects "${object}")
  endforeach()
  set(${result} "${objects}" PARENT_SCOPE)
endfunction()

# hipintrin_add_program(<name> SOURCES <file>... [TARGETS <gfx>...] [OPTIONS <flag>...])
# An ordinary executable target. Its .hip and .cu sources are HIP, and take OPTIONS; the rest are
# host C++, which keeps GoogleTest out of the device passes.
function(hipintrin_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;TARGETS;OPTIONS")
  set(hip_sources ${arg_SOURCES})
  list(FILTER hip_sources INCLUDE REGEX "\\.(hip|cu)$")
  list(FILTER arg_SOURCES EXCLUDE REGEX "\\.(hip|cu)$")
  hipintrin_hip_objects(${name} objects
                        SOURCES ${hip_sources} TARGETS ${arg_TARGETS} OPTIONS ${arg_OPTIONS})
  add_executable(${name} ${arg_SOURCES} ${objects})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE hipintrin-hip-runtime)
endfunction()

# hipintrin_add_device_test(<name> COMMAND <program target> <arg>... [TARGETS <gfx>...]
#                           [HAZARDS <policy>] [SIM_OPTIONS <flag>...] [PROPERTIES <key> <value>...])
# One test on the AMD GPU if there is one, and otherwise one for each simulated target. Every hazard
# stops it, unless the policy says otherwise.
function(hipintrin_add_device_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" HAZARDS "COMMAND;TARGETS;SIM_OPTIONS;PROPERTIES")
  if(NOT arg_HAZARDS)
    set(arg_HAZARDS stop)
  endif()
  list(POP_FRONT arg_COMMAND program)
  foreach(target IN LISTS HIPINTRIN_TARGETS)
    if(HIPINTRIN_GPU)
      set(test ${name}.gpu-${target})
      set(launcher "")
    elseif(NOT arg_TARGETS OR target IN_LIST arg_TARGETS)
      set(test ${name}.simulated-${target})
      set(launcher $<TARGET_FILE:hipintrin-sim> --arch ${target} --hazards=${arg_HAZARDS}
                   ${arg_SIM_OPTIONS})
    else()
      continue()
    endif()
    add_test(NAME ${test} COMMAND ${launcher} $<TARGET_FILE:${program}> ${arg_COMMAND})
    set_tests_properties(${test} PROPERTIES TIMEOUT 600 ${arg_PROPERTIES})
  endforeach()
endfunction()
