add_library(hipintrin-cycle-model STATIC cycle_model.cpp)
target_link_libraries(hipintrin-cycle-model PUBLIC hipintrin-tools)
target_compile_definitions(hipintrin-cycle-model PRIVATE "HIPINTRIN_LLVM_MCA=\"${HIPINTRIN_LLVM_MCA}\"")

add_executable(hipintrin-bench
  build.cpp
  cases.cpp
  chart.cpp
  categories.cpp
  json.cpp
  main.cpp
  measure.cpp
  summary.cpp
  tables.cpp
  worker.cpp)
target_link_libraries(hipintrin-bench PRIVATE hipintrin-cycle-model CLI11::CLI11 Threads::Threads)

hipintrin_ship(tools/bench/kernels)
install(TARGETS hipintrin-bench DESTINATION bin)
