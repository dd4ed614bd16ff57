# Decides where the examples and the tests run. The tools decide for themselves, each time.
#
#   HIPINTRIN_GPU             the target of HIP's first GPU; empty to use the simulator
#   HIPINTRIN_TARGETS         what they are compiled for
#   HIPINTRIN_DEFAULT_TARGET  for a test that needs only one

execute_process(COMMAND "${HIPINTRIN_CC}" --describe OUTPUT_VARIABLE description
                COMMAND_ERROR_IS_FATAL ANY)
foreach(key gpu gpu_name no_gpu simulated_targets)
  string(REGEX MATCH "\n${key}=([^\n]*)" line "${description}")
  set(${key} "${CMAKE_MATCH_1}")
endforeach()

set(HIPINTRIN_GPU "${gpu}")
if(HIPINTRIN_GPU)
  set(HIPINTRIN_TARGETS ${gpu})
  set(HIPINTRIN_DEFAULT_TARGET ${gpu})
  set(HIPINTRIN_GPU_NAME "${gpu_name}")
  message(STATUS "hipintrin: programs run on a ${gpu}: ${gpu_name}")
else()
  separate_arguments(HIPINTRIN_TARGETS UNIX_COMMAND "${simulated_targets}")
  set(HIPINTRIN_DEFAULT_TARGET ${HIPINTRIN_SIMULATED_TARGET})
  message(STATUS "hipintrin: programs run on the simulator, as ${no_gpu}")
endif()
