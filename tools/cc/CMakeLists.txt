set(HIPINTRIN_CC "${PROJECT_BINARY_DIR}/bin/hipintrin-cc" CACHE INTERNAL "")

# The paths go between single quotes in the script.
string(REPLACE "'" "'\\''" compiler "${HIPINTRIN_HIP_COMPILER}")
string(REPLACE "'" "'\\''" rocm "${HIPINTRIN_ROCM_PATH}")
string(REPLACE "'" "'\\''" resources "${HIPINTRIN_RESOURCE_DIR}")
configure_file(hipintrin-cc.in "${HIPINTRIN_CC}" @ONLY)
