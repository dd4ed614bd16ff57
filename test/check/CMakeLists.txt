list(GET HIPINTRIN_TARGETS 0 target)

# Runs, on ${target}, the function of check_test.sh that the name starts with.
function(add_check_test name)
  get_filename_component(case ${name} NAME_WE)
  add_test(NAME check.${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check_test.sh"
                                      $<TARGET_FILE:hipintrin-check> ${target} ${case})
  set_tests_properties(check.${name} PROPERTIES TIMEOUT 600 ${ARGN})
endfunction()

foreach(case bad_arguments unsafe_outputs damaged_records damaged_baselines reports shards)
  add_check_test(${case} LABELS sanitize)
endforeach()
add_check_test(a_sweep_finds_one_wrong_input)
add_check_test(resuming)
# No test leaves a real GPU hanging, and one would finish its sweep too soon.
if(NOT HIPINTRIN_GPU)
  add_check_test(one_failure_never_stops_the_run)
  add_check_test(interrupting)
endif()
if(HIPINTRIN_HIP_VERSION VERSION_EQUAL 7.2)
  add_check_test(stock_differs_from_cuda)
  foreach(target IN LISTS HIPINTRIN_TARGETS)
    add_check_test(stock_agrees_where_it_is_sound.${target})
  endforeach()
endif()
add_test(NAME check.planted_faults_still_fit
         COMMAND "${PROJECT_SOURCE_DIR}/tools/check/plant-faults" --dry-run)
add_dependencies(sanitized-tests hipintrin-check)
