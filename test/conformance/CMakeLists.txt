set(records "CONFORMANCE_RECORDS=\"${PROJECT_SOURCE_DIR}/test/records\"")

add_executable(reference-test reference_test.cpp)
target_link_libraries(reference-test PRIVATE hipintrin-harness GTest::gtest_main)
target_compile_definitions(reference-test PRIVATE "${records}")
add_test(NAME conformance.reference COMMAND reference-test --gtest_brief=1)

add_executable(intrinsics-test intrinsics_test.cpp)
target_link_libraries(intrinsics-test PRIVATE hipintrin-hip-device hipintrin-hip-runtime GTest::gtest_main)
target_compile_definitions(intrinsics-test PRIVATE "${records}"
                           "CONFORMANCE_KERNELS=\"${HIPINTRIN_KERNELS}\"")
hipintrin_add_device_test(conformance COMMAND intrinsics-test --gtest_brief=1)
