# Compiles src/device_functions.cpp once for each ISA family, and links the results into one file.

# Each family is built for its least capable member. include/hip/hipintrin/target.h maps the rest.
set(families gfx900 gfx906 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1200)

find_program(HIPINTRIN_LLVM_LINK llvm-link PATHS "${HIPINTRIN_LLVM_BIN}" NO_DEFAULT_PATH REQUIRED)
find_program(HIPINTRIN_OPT opt PATHS "${HIPINTRIN_LLVM_BIN}" NO_DEFAULT_PATH REQUIRED)

# No optimisation beyond these passes: it would fold __builtin_constant_p to false before a caller's
# constants arrive, and lose every fast path.
set(passes always-inline,function\(sroa,early-cse,simplifycfg\),globaldce)
set(flags --target=amdgcn-amd-amdhsa -nogpulib -nostdlibinc -std=c++17 -fno-exceptions -fno-rtti
          -O2 -Xclang -disable-llvm-passes -Xclang -mcode-object-version=none
          -fno-convergent-functions -ffp-contract=off -fdenormal-fp-math=dynamic -fvisibility=hidden
          ${HIPINTRIN_WARNINGS} -Wconversion "-I${PROJECT_SOURCE_DIR}/include")

# hipintrin_compile_bitcode(<output> <source> <processor> <flag>...)
function(hipintrin_compile_bitcode output source processor)
  get_filename_component(name "${output}" NAME)
  set(raw "${CMAKE_CURRENT_BINARY_DIR}/${name}.raw")
  add_custom_command(
    OUTPUT "${output}"
    BYPRODUCTS "${raw}"
    COMMAND "${HIPINTRIN_CLANG}" ${flags} -mcpu=${processor} ${ARGN} -MD -MF "${raw}.d"
            -MQ "${output}" -emit-llvm -c "${source}" -o "${raw}"
    COMMAND "${HIPINTRIN_OPT}" -passes=${passes} "${raw}" -o "${output}"
    DEPENDS "${source}"
    DEPFILE "${raw}.d"
    COMMENT "Compiling bitcode ${name}"
    VERBATIM)
endfunction()

set(parts "")
foreach(family IN LISTS families)
  if(family IN_LIST HIPINTRIN_KNOWN_PROCESSORS)
    set(part "${CMAKE_CURRENT_BINARY_DIR}/part-${family}.bc")
    hipintrin_compile_bitcode("${part}" "${PROJECT_SOURCE_DIR}/src/device_functions.cpp" ${family})
    list(APPEND parts "${part}")
  endif()
endforeach()

set(HIPINTRIN_BITCODE "${PROJECT_BINARY_DIR}/lib/hipintrin/hipintrin.bc" CACHE INTERNAL "")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lib/hipintrin")
add_custom_command(OUTPUT "${HIPINTRIN_BITCODE}"
                   COMMAND "${HIPINTRIN_LLVM_LINK}" ${parts} -o "${HIPINTRIN_BITCODE}"
                   DEPENDS ${parts} COMMENT "Linking hipintrin.bc" VERBATIM)
add_custom_target(hipintrin-bitcode ALL DEPENDS "${HIPINTRIN_BITCODE}")

file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include" "${PROJECT_BINARY_DIR}/include" SYMBOLIC)
