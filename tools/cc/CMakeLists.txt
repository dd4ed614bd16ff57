set(HIPINTRIN_CC "${PROJECT_BINARY_DIR}/bin/hipintrin-cc" CACHE INTERNAL "")

# The paths go between single quotes in the script.
string(REPLACE "'" "'\\''" rocm "${HIPINTRIN_ROCM_PATH}")
string(REPLACE "'" "'\\''" clang "${HIPINTRIN_CLANG}")
string(REPLACE "'" "'\\''" device_libs "${HIPINTRIN_DEVICE_LIBS}")
string(REPLACE "'" "'\\''" runtime "${HIPINTRIN_HIP_RUNTIME}")
list(JOIN HIPINTRIN_SIMULATED_TARGETS " " simulated_targets)
configure_file(hipintrin-cc.in "${HIPINTRIN_CC}" @ONLY)

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/scripts" "${PROJECT_BINARY_DIR}/libexec/hipintrin" SYMBOLIC)

if(PROJECT_IS_TOP_LEVEL)
  configure_file(hipintrin-rebuild.in hipintrin-rebuild @ONLY)
  install(PROGRAMS "${HIPINTRIN_CC}" DESTINATION bin COMPONENT compiled)
  install(PROGRAMS "${CMAKE_CURRENT_BINARY_DIR}/hipintrin-rebuild" DESTINATION bin)
  install(DIRECTORY scripts/ DESTINATION libexec/hipintrin)
endif()
