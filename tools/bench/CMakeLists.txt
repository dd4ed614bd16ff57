add_library(hipintrin-cycle-model STATIC cycle_model.cpp)
target_link_libraries(hipintrin-cycle-model PUBLIC hipintrin-harness hipintrin-process)
target_compile_definitions(hipintrin-cycle-model PRIVATE
                           "HIPINTRIN_LLVM_MCA=\"${HIPINTRIN_HOST_LLVM_BIN}/llvm-mca\"")

add_executable(hipintrin-bench
  build.cpp
  cases.cpp
  chart.cpp
  groups.cpp
  json.cpp
  main.cpp
  measure.cpp
  summary.cpp
  tables.cpp
  worker.cpp)
target_link_libraries(hipintrin-bench PRIVATE hipintrin-hip-device hipintrin-cycle-model CLI11::CLI11)
target_compile_definitions(hipintrin-bench PRIVATE
                           "HIPINTRIN_GPU=\"${HIPINTRIN_GPU}\""
                           "HIPINTRIN_TARGETS=\"$<JOIN:${HIPINTRIN_TARGETS},$<COMMA>>\"")
add_dependencies(hipintrin-bench hipintrin-bitcode hipintrin-sim)

# It compiles its kernels when it runs.
set(share "${PROJECT_BINARY_DIR}/share/hipintrin/tools/bench")
file(MAKE_DIRECTORY "${share}")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/kernels" "${share}/kernels" SYMBOLIC)

install(TARGETS hipintrin-bench DESTINATION bin)
install(DIRECTORY kernels DESTINATION share/hipintrin/tools/bench)
