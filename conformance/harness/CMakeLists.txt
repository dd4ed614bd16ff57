# All but what runs on the device, which is HIP's for the tests and CUDA's for the recorder.
add_library(hipintrin-harness STATIC
  functions.cpp
  hard_cases.cpp
  inputs.cpp
  json_file.cpp
  memory_check.cpp
  records.cpp
  scalar_check.cpp
  show.cpp
  warp_check.cpp
  warp_inputs.cpp)
target_link_libraries(hipintrin-harness PUBLIC hipintrin-reference nlohmann_json::nlohmann_json)

add_library(hipintrin-hip-device STATIC device.cpp judge.cpp)
target_link_libraries(hipintrin-hip-device PUBLIC hipintrin-harness
                      PRIVATE hipintrin-hip-headers ${CMAKE_DL_LIBS})
