# Turns src/ into the files of lib/hipintrin/:
#
#   hipintrin.bc        every ISA, told apart by a symbol suffix that the headers add
#   hipintrin-<isa>.bc  the C ABI of one ISA, with no suffix
#   libm.bc             math.h, for all targets

find_program(HIPINTRIN_LLVM_LINK llvm-link PATHS "${HIPINTRIN_LLVM_BIN}" NO_DEFAULT_PATH REQUIRED)
find_program(HIPINTRIN_OPT opt PATHS "${HIPINTRIN_LLVM_BIN}" NO_DEFAULT_PATH REQUIRED)

# No optimisation beyond these passes: it would fold __builtin_constant_p to false before a caller's
# constants arrive, and lose every fast path. The second round inlines functions passed as arguments.
set(round always-inline,function\(sroa,early-cse,simplifycfg\))
set(passes ${round},${round},globaldce)
set(flags --target=amdgcn-amd-amdhsa -nogpulib -nostdlibinc -std=c++17 -fno-exceptions -fno-rtti
          -O2 -Xclang -disable-llvm-passes -Xclang -mcode-object-version=none
          -fno-convergent-functions -ffp-contract=off -fdenormal-fp-math=dynamic -fvisibility=hidden
          ${HIPINTRIN_WARNINGS} -Wconversion "-I${PROJECT_SOURCE_DIR}/include" "-I${PROJECT_SOURCE_DIR}/src")

# hipintrin_compile_bitcode(<output> <source> FLAGS <flag>... [LINK <library>] [OPT <option>...])
function(hipintrin_compile_bitcode output source)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" LINK "FLAGS;OPT")
  get_filename_component(name "${output}" NAME)
  set(raw "${CMAKE_CURRENT_BINARY_DIR}/${name}.raw")
  set(link "")
  if(arg_LINK)
    set(link COMMAND "${HIPINTRIN_LLVM_LINK}" --only-needed "${raw}" "${arg_LINK}" -o "${raw}")
  endif()
  if(NOT arg_OPT)
    set(arg_OPT -passes=${passes})
  endif()
  add_custom_command(
    OUTPUT "${output}"
    BYPRODUCTS "${raw}"
    COMMAND "${HIPINTRIN_CLANG}" ${flags} ${arg_FLAGS} -MD -MF "${raw}.d" -MQ "${output}"
            -emit-llvm -c "${source}" -o "${raw}"
    ${link}
    # From LLVM 24 on, clang's triple names one processor.
    COMMAND "${HIPINTRIN_OPT}" -mtriple=amdgcn-amd-amdhsa ${arg_OPT} "${raw}" -o "${output}"
    DEPENDS "${source}" "${HIPINTRIN_CLANG}" ${arg_LINK}
    DEPFILE "${raw}.d"
    COMMENT "Compiling bitcode ${name}"
    VERBATIM)
endfunction()

set(folder "${PROJECT_BINARY_DIR}/lib/hipintrin")
file(MAKE_DIRECTORY "${folder}")
set(source "${PROJECT_SOURCE_DIR}/src/device_functions.cpp")

set(parts "")
set(unsuffixed "")
foreach(isa IN LISTS HIPINTRIN_ISAS)
  if(isa IN_LIST HIPINTRIN_KNOWN_PROCESSORS)
    # It names no processor: see src/target/instructions.h. Every ISA has DPP.
    set(part "${CMAKE_CURRENT_BINARY_DIR}/part-${isa}.bc")
    hipintrin_compile_bitcode("${part}" "${source}"
                              FLAGS -DHIPINTRIN_BUILD_${isa} -Xclang -target-feature -Xclang +dpp)
    list(APPEND parts "${part}")
    hipintrin_compile_bitcode("${folder}/hipintrin-${isa}.bc" "${source}"
                              FLAGS -mcpu=${isa} -DHIPINTRIN_UNSUFFIXED)
    list(APPEND unsuffixed "${folder}/hipintrin-${isa}.bc")
  endif()
endforeach()

# ISAs that share a function give it one symbol, so each part's copy replaces the one before.
set(overrides ${parts})
list(POP_FRONT overrides first)
list(TRANSFORM overrides PREPEND --override=)
set(HIPINTRIN_BITCODE "${folder}/hipintrin.bc" CACHE INTERNAL "")
add_custom_command(
  OUTPUT "${HIPINTRIN_BITCODE}"
  COMMAND "${HIPINTRIN_LLVM_LINK}" "${first}" ${overrides} -o "${HIPINTRIN_BITCODE}"
  DEPENDS ${parts}
  COMMENT "Linking hipintrin.bc"
  VERBATIM)

# It takes in what it needs of OCML, and exports only math.h's names: none starts with an underscore.
set(HIPINTRIN_LIBM_BITCODE "${folder}/libm.bc" CACHE INTERNAL "")
hipintrin_compile_bitcode("${HIPINTRIN_LIBM_BITCODE}" "${PROJECT_SOURCE_DIR}/src/libm/libm.cpp"
                          FLAGS -fno-builtin -DHIPINTRIN_UNSUFFIXED LINK "${HIPINTRIN_DEVICE_LIBS}/ocml.bc"
                          OPT -passes=internalize,ipsccp,${passes} -internalize-public-api-list=[a-z]*)

add_custom_target(hipintrin-bitcode ALL DEPENDS "${HIPINTRIN_BITCODE}")
add_custom_target(hipintrin-isa-bitcode ALL DEPENDS ${unsuffixed})
add_custom_target(hipintrin-libm-bitcode ALL DEPENDS "${HIPINTRIN_LIBM_BITCODE}")
set(HIPINTRIN_BITCODE_FILES "${HIPINTRIN_BITCODE}" ${unsuffixed} "${HIPINTRIN_LIBM_BITCODE}"
    PARENT_SCOPE)
