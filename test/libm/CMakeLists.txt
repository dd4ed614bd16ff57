add_executable(libm-test libm_test.cpp)
target_link_libraries(libm-test PRIVATE hipintrin-hip-device hipintrin-hip-runtime GTest::gtest_main)

foreach(target IN LISTS HIPINTRIN_TARGETS)
  hipintrin_add_script_test(libm.${target} accuracy.sh ${target})
endforeach()
