add_executable(hipintrin-report main.cpp privacy.cpp probes.cpp)
target_link_libraries(hipintrin-report PRIVATE hipintrin-tools CLI11::CLI11)
add_dependencies(hipintrin-report hipintrin-check hipintrin-bench)

hipintrin_ship(tools/report/kernels)
install(TARGETS hipintrin-report DESTINATION bin)
