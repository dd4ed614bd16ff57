set(records "CONFORMANCE_RECORDS=\"${PROJECT_SOURCE_DIR}/conformance/records\"")

add_executable(reference-test reference_test.cpp)
target_link_libraries(reference-test PRIVATE hipintrin-harness GTest::gtest_main)
target_compile_definitions(reference-test PRIVATE "${records}")
add_test(NAME conformance.reference COMMAND reference-test --gtest_brief=1)

add_executable(intrinsics-test intrinsics_test.cpp)
target_link_libraries(intrinsics-test PRIVATE hipintrin-hip-device hipintrin-hip-runtime GTest::gtest_main)
target_compile_definitions(intrinsics-test PRIVATE "${records}"
                           "CONFORMANCE_KERNELS=\"${HIPINTRIN_KERNELS}\"")
hipintrin_add_device_test(conformance COMMAND intrinsics-test --gtest_brief=1)
add_test(NAME conformance.host COMMAND hipintrin-check --arch host)

set(samples "${CMAKE_CURRENT_BINARY_DIR}/samples.co")
hipintrin_add_code_object("${samples}" samples.hip ${HIPINTRIN_DEFAULT_TARGET})
add_executable(harness-test formats_test.cpp harness_test.cpp "${samples}")
target_link_libraries(harness-test PRIVATE hipintrin-hip-device hipintrin-hip-runtime GTest::gmock_main)
target_compile_definitions(harness-test PRIVATE "CONFORMANCE_SAMPLES=\"${samples}\"")
hipintrin_add_device_test(conformance.harness COMMAND harness-test --gtest_brief=1
                          TARGETS ${HIPINTRIN_DEFAULT_TARGET})
