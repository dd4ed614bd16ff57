add_executable(run-probe run_probe.cpp)
target_include_directories(run-probe PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(run-probe PRIVATE hipintrin-hip-runtime GTest::gmock_main)

# hipintrin_add_script_test(<name> <script> <target> <argument>...)
# A test that builds as a user. See common.sh.
function(hipintrin_add_script_test name script target)
  if(NOT HIPINTRIN_GPU)
    set(simulator $<TARGET_FILE:hipintrin-sim>)
  endif()
  add_test(NAME ${name}
           COMMAND env "PREFIX=${PROJECT_BINARY_DIR}" TARGET=${target} "SIMULATOR=${simulator}"
                   "TEST_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                   "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

foreach(script archives compiler fetch_content front_ends messages package rebuild setup sharing siblings wrapper)
  hipintrin_add_script_test(build.${script} ${script}.sh ${HIPINTRIN_DEFAULT_TARGET})
endforeach()
if(NOT HIPINTRIN_GPU)
  hipintrin_add_script_test(build.posing posing.sh gfx1100)
endif()
