# These test the simulator, and so are left out where programs run on a GPU.
if(HIPINTRIN_GPU)
  return()
endif()

add_library(sim-language-cases OBJECT language_test.cpp)
target_link_libraries(sim-language-cases PUBLIC hipintrin-hip-headers GTest::gtest_main)
foreach(level O0 O3)
  hipintrin_add_program(sim-language-${level} SOURCES language_kernels.hip OPTIONS --stock -${level})
  target_link_libraries(sim-language-${level} PRIVATE sim-language-cases)
  hipintrin_add_device_test(sim-language-${level} COMMAND sim-language-${level})
endforeach()
