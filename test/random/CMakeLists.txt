add_library(random-generator OBJECT generator.cpp main.cpp scalar_calls.cpp values.cpp warp_calls.cpp)
target_link_libraries(random-generator PUBLIC hipintrin-harness CLI11::CLI11)

add_executable(random-kernels)
target_link_libraries(random-kernels PRIVATE random-generator hipintrin-hip-device hipintrin-hip-runtime)

if(TARGET hipintrin-cuda-device)
  add_executable(record-random-kernels EXCLUDE_FROM_ALL)
  set_target_properties(record-random-kernels PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                        "${PROJECT_BINARY_DIR}/record")
  target_link_libraries(record-random-kernels PRIVATE random-generator hipintrin-cuda-device)
endif()

# Each target takes other seeds, and other flags.
set(first 0)
foreach(target IN LISTS HIPINTRIN_TARGETS)
  hipintrin_add_script_test(random.${target} judge.sh ${target} ${first} 60)
  math(EXPR first "${first} + 60")
endforeach()
