# The suite's parts, which the tests and the recorder use too.
foreach(part reference conformance/harness conformance/kernels)
  add_subdirectory("${PROJECT_SOURCE_DIR}/test/${part}" "${PROJECT_BINARY_DIR}/test/${part}")
endforeach()

add_library(hipintrin-process STATIC process.cpp)
target_include_directories(hipintrin-process PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(hipintrin-process PUBLIC hipintrin-llvm)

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
target_link_libraries(hipintrin-check PRIVATE hipintrin-hip-device hipintrin-process CLI11::CLI11)

set(runnable ${HIPINTRIN_GPU} gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1201)
list(REMOVE_DUPLICATES runnable)
target_compile_definitions(hipintrin-check PRIVATE
                           "HIPINTRIN_GPU=\"${HIPINTRIN_GPU}\""
                           "HIPINTRIN_TARGETS=\"$<JOIN:${HIPINTRIN_TARGETS},$<COMMA>>\""
                           "HIPINTRIN_RUNNABLE_TARGETS=\"$<JOIN:${runnable},$<COMMA>>\"")

# It would judge stale kernels otherwise. A sanitizer build runs none, and need not wait for them.
if(NOT HIPINTRIN_SANITIZE)
  list(TRANSFORM HIPINTRIN_TARGETS PREPEND hipintrin-kernels- OUTPUT_VARIABLE kernels)
  add_dependencies(hipintrin-check hipintrin-sim ${kernels})
endif()

# It compiles the kernels' sources itself for --stock, --cc and --flag.
set(share "${PROJECT_BINARY_DIR}/share/hipintrin")
file(MAKE_DIRECTORY "${share}/test")
foreach(part conformance records)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/test/${part}" "${share}/test/${part}" SYMBOLIC)
endforeach()

install(TARGETS hipintrin-check DESTINATION bin)
install(DIRECTORY "${HIPINTRIN_KERNELS}" DESTINATION lib/hipintrin)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/test/records" DESTINATION share/hipintrin/test)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/test/conformance/common" "${PROJECT_SOURCE_DIR}/test/conformance/kernels"
        DESTINATION share/hipintrin/test/conformance PATTERN CMakeLists.txt EXCLUDE)
