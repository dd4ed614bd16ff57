# What the conformance suite cannot see by calling each function alone, with the default flags.

hipintrin_add_program(scalar-neighbours SOURCES neighbours.hip OPTIONS -ffp-contract=fast)
hipintrin_add_device_test(scalar.neighbours COMMAND scalar-neighbours)

hipintrin_add_program(scalar-hazards SOURCES hazards.hip OPTIONS -fgpu-flush-denormals-to-zero)
hipintrin_add_device_test(scalar.hazards COMMAND scalar-hazards)

hipintrin_add_program(scalar-system SOURCES system.hip)
hipintrin_add_device_test(scalar.system COMMAND scalar-system)
if(NOT HIPINTRIN_GPU)
  hipintrin_add_device_test(scalar.trap COMMAND scalar-system trap
                            PROPERTIES PASS_REGULAR_EXPRESSION "s_trap")
endif()

hipintrin_add_script_test(scalar.header header.sh ${HIPINTRIN_DEFAULT_TARGET})
hipintrin_add_script_test(scalar.flags flags.sh ${HIPINTRIN_DEFAULT_TARGET})

hipintrin_add_script_test(scalar.library-bodies library_bodies.sh ${HIPINTRIN_DEFAULT_TARGET})
