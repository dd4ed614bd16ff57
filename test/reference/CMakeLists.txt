add_library(hipintrin-reference STATIC
  arithmetic.cpp
  cast.cpp
  conversion.cpp
  fast_math.cpp
  half.cpp
  integer.cpp
  reference.cpp
  rounding.cpp
  simd.cpp
  warp.cpp)
target_include_directories(hipintrin-reference PUBLIC
                           "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/include")
target_compile_options(hipintrin-reference PUBLIC -ffp-contract=off)
target_link_libraries(hipintrin-reference PUBLIC hipintrin-mpfr)
