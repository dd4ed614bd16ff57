add_library(hipintrin-reference STATIC
  cast.cpp
  conversion.cpp
  integer.cpp
  reference.cpp
  rounding.cpp
  warp.cpp)
target_include_directories(hipintrin-reference PUBLIC
                           "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/include")
target_compile_options(hipintrin-reference PUBLIC -ffp-contract=off)
target_link_libraries(hipintrin-reference PUBLIC hipintrin-mpfr)
