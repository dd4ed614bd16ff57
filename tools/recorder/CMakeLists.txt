# The recorder, for machines with nvcc. It and its kernels land in one folder, which can be copied to
# the machine that has the GPU.
find_package(CUDAToolkit 12.8 QUIET)
if(NOT CUDAToolkit_FOUND)
  return()
endif()
set(HIPINTRIN_CUDA_ARCH sm_90 CACHE STRING "The NVIDIA GPU to record on, as nvcc's -arch takes it")
set(folder "${PROJECT_BINARY_DIR}/record")

set(code_objects "")
foreach(name scalar-cuda scalar-cuda-ftz memory-cuda warp32-cuda)
  string(REGEX MATCH "^[^-]+" unit ${name})
  set(source "${PROJECT_SOURCE_DIR}/conformance/kernels/${unit}.hip")
  add_custom_command(
    OUTPUT "${folder}/${name}.co"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${CUDAToolkit_NVCC_EXECUTABLE}" -std=c++20 --expt-relaxed-constexpr -x cu -cubin
            -arch=${HIPINTRIN_CUDA_ARCH} "$<$<STREQUAL:${name},scalar-cuda-ftz>:-ftz=true;-DCONFORMANCE_FTZ>"
            "-I${PROJECT_SOURCE_DIR}" -MD -MF ${name}.d
            "${source}" -o "${folder}/${name}.co"
    DEPENDS "${source}"
    DEPFILE "${CMAKE_CURRENT_BINARY_DIR}/${name}.d"
    COMMENT "Compiling the test kernels ${name} with nvcc"
    VERBATIM COMMAND_EXPAND_LISTS)
  list(APPEND code_objects "${folder}/${name}.co")
endforeach()
add_custom_target(hipintrin-record-kernels DEPENDS ${code_objects})

add_library(hipintrin-cuda-device OBJECT EXCLUDE_FROM_ALL
            "${PROJECT_SOURCE_DIR}/conformance/harness/device.cpp"
            "${PROJECT_SOURCE_DIR}/conformance/harness/judge.cpp")
target_compile_definitions(hipintrin-cuda-device PRIVATE CONFORMANCE_CUDA)
target_link_libraries(hipintrin-cuda-device PUBLIC hipintrin-harness CUDA::cudart_static ${CMAKE_DL_LIBS})

add_executable(hipintrin-record EXCLUDE_FROM_ALL main.cpp)
add_dependencies(hipintrin-record hipintrin-record-kernels)
set_target_properties(hipintrin-record PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${folder}")
target_link_libraries(hipintrin-record PRIVATE hipintrin-cuda-device CLI11::CLI11)
