# Lets CMake's HIP language use an unpacked toolchain. That has no runtime of its own, so programs
# link to the simulator's, from the checkout's build/ unless HIPINTRIN_SIM_RUNTIME names another.
get_filename_component(_hip_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(_hip_runtime "$ENV{HIPINTRIN_SIM_RUNTIME}")
if(NOT _hip_runtime)
  get_filename_component(_hip_runtime "${_hip_root}/../../build/lib/hipintrin/sim/libamdhip64.so"
                         ABSOLUTE)
endif()
if(NOT EXISTS "${_hip_runtime}")
  message(FATAL_ERROR "${_hip_runtime} is missing: run tools/quickstart to build the simulator.")
endif()

if(NOT TARGET hip-lang::device)
  add_library(hip-lang::device INTERFACE IMPORTED)
  get_filename_component(_hip_runtime_dir "${_hip_runtime}" DIRECTORY)
  set_target_properties(hip-lang::device PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "$<$<COMPILE_LANGUAGE:HIP>:${_hip_root}/include>"
    INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:HIP>:--rocm-path=${_hip_root}>"
    INTERFACE_LINK_OPTIONS "$<$<LINK_LANGUAGE:HIP>:--hip-link;-L${_hip_runtime_dir}>"
    INTERFACE_LINK_LIBRARIES "${_hip_runtime}")
endif()
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
