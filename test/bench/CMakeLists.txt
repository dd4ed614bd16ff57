# The benchmark's own machinery. Speed goals are the benchmark's to report, and are not tested here.
if(HIPINTRIN_GPU OR NOT HIPINTRIN_HIP_VERSION VERSION_EQUAL 7.2)
  return()
endif()

add_executable(bench-test bench_test.cpp)
target_link_libraries(bench-test PRIVATE hipintrin-cycle-model GTest::gtest_main GTest::gmock)
add_dependencies(bench-test hipintrin-bench)
add_test(NAME bench COMMAND bench-test --gtest_brief=1)
