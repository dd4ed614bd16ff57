# The suite's parts, which the tests and the recorder use too.
foreach(part reference conformance/harness conformance/kernels)
  add_subdirectory("${PROJECT_SOURCE_DIR}/test/${part}" "${PROJECT_BINARY_DIR}/test/${part}")
endforeach()

