# What the conformance suite cannot see by calling each row alone, with the default flags.

hipintrin_add_program(scalar-neighbours SOURCES neighbours.hip OPTIONS -ffp-contract=fast)
hipintrin_add_device_test(scalar.neighbours COMMAND scalar-neighbours)

hipintrin_add_program(scalar-system SOURCES system.hip)
hipintrin_add_device_test(scalar.system COMMAND scalar-system)
if(NOT HIPINTRIN_GPU)
  hipintrin_add_device_test(scalar.trap COMMAND scalar-system trap
                            PROPERTIES PASS_REGULAR_EXPRESSION "s_trap")
endif()

hipintrin_add_script_test(scalar.header header.sh ${HIPINTRIN_DEFAULT_TARGET})
hipintrin_add_script_test(scalar.flags flags.sh ${HIPINTRIN_DEFAULT_TARGET})

# Where the global name is left to HIP, the library's body serves hipintrin::name and the C ABI.
add_test(NAME scalar.library-bodies
         COMMAND hipintrin-check --arch ${HIPINTRIN_DEFAULT_TARGET} --flag=-include
                 "--flag=${CMAKE_CURRENT_SOURCE_DIR}/library_bodies.h"
                 cast integer fast_math half_cast float2half half2float "float*half2_rn" "*2float2"
                 "low2float*" "high2float*" "*22bfloat162_rn")

add_test(NAME docs.reference
         COMMAND env "CXX=${CMAKE_CXX_COMPILER}" "${PROJECT_SOURCE_DIR}/tools/update-reference" --check)
