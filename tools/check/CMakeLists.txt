add_executable(hipintrin-check
  code_object.cpp
  compile.cpp
  identity.cpp
  main.cpp
  progress.cpp
  render.cpp
  report.cpp
  run.cpp
  worker.cpp)
target_link_libraries(hipintrin-check PRIVATE hipintrin-tools CLI11::CLI11)

# In a build tree it takes the kernels that the tests use, which must not be stale. An installed one
# compiles its own. A sanitizer build runs none, and need not wait for them.
if(NOT HIPINTRIN_SANITIZE)
  list(TRANSFORM HIPINTRIN_TARGETS PREPEND hipintrin-kernels- OUTPUT_VARIABLE kernels)
  add_dependencies(hipintrin-check ${kernels})
endif()

hipintrin_ship(conformance/records conformance/common conformance/generated conformance/kernels)
install(TARGETS hipintrin-check DESTINATION bin)
