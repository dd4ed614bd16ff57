# Turns src/ into the files of lib/hipintrin/:
#
#   hipintrin.bc           every ISA family, told apart by a symbol suffix that the headers add
#   hipintrin-<family>.bc  the C ABI of one family, with no suffix
#   libm.bc                math.h, for all targets

# Each family is built for its least capable member. include/hip/hipintrin/target.h maps the rest.
set(families gfx900 gfx906 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1200)

find_program(HIPINTRIN_LLVM_LINK llvm-link PATHS "${HIPINTRIN_LLVM_BIN}" NO_DEFAULT_PATH REQUIRED)
find_program(HIPINTRIN_OPT opt PATHS "${HIPINTRIN_LLVM_BIN}" NO_DEFAULT_PATH REQUIRED)

# No optimisation beyond these passes: it would fold __builtin_constant_p to false before a caller's
# constants arrive, and lose every fast path. The second round inlines functions passed as arguments.
set(round always-inline,function\(sroa,early-cse,simplifycfg\))
set(passes ${round},${round},globaldce)
set(flags --target=amdgcn-amd-amdhsa -nogpulib -nostdlibinc -std=c++17 -fno-exceptions -fno-rtti
          -O2 -Xclang -disable-llvm-passes -Xclang -mcode-object-version=none
          -fno-convergent-functions -ffp-contract=off -fdenormal-fp-math=dynamic -fvisibility=hidden
          ${HIPINTRIN_WARNINGS} -Wconversion "-I${PROJECT_SOURCE_DIR}/include")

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
foreach(family IN LISTS families)
  if(family IN_LIST HIPINTRIN_KNOWN_PROCESSORS)
    set(part "${CMAKE_CURRENT_BINARY_DIR}/part-${family}.bc")
    hipintrin_compile_bitcode("${part}" "${source}" FLAGS -mcpu=${family})
    list(APPEND parts "${part}")
    hipintrin_compile_bitcode("${folder}/hipintrin-${family}.bc" "${source}"
                              FLAGS -mcpu=${family} -DHIPINTRIN_UNSUFFIXED)
    list(APPEND unsuffixed "${folder}/hipintrin-${family}.bc")
  endif()
endforeach()

set(HIPINTRIN_BITCODE "${folder}/hipintrin.bc" CACHE INTERNAL "")
add_custom_command(
  OUTPUT "${HIPINTRIN_BITCODE}"
  BYPRODUCTS joined.ll shared.ll
  COMMAND "${HIPINTRIN_LLVM_LINK}" -S ${parts} -o joined.ll
  COMMAND awk -f "${CMAKE_CURRENT_SOURCE_DIR}/share_bodies.awk" joined.ll joined.ll > shared.ll
  COMMAND "${HIPINTRIN_OPT}" shared.ll -o "${HIPINTRIN_BITCODE}"
  DEPENDS ${parts} share_bodies.awk
  COMMENT "Linking hipintrin.bc"
  VERBATIM)

# It takes in what it needs of OCML, and exports only math.h's names: none starts with an underscore.
set(HIPINTRIN_LIBM_BITCODE "${folder}/libm.bc" CACHE INTERNAL "")
hipintrin_compile_bitcode("${HIPINTRIN_LIBM_BITCODE}" "${PROJECT_SOURCE_DIR}/src/libm/libm.cpp"
                          FLAGS -fno-builtin -DHIPINTRIN_UNSUFFIXED LINK "${HIPINTRIN_DEVICE_LIBS}/ocml.bc"
                          OPT -passes=internalize,ipsccp,${passes} -internalize-public-api-list=[a-z]*)

add_custom_target(hipintrin-bitcode ALL DEPENDS "${HIPINTRIN_BITCODE}")
add_custom_target(hipintrin-family-bitcode ALL DEPENDS ${unsuffixed})
add_custom_target(hipintrin-libm-bitcode ALL DEPENDS "${HIPINTRIN_LIBM_BITCODE}")
set(HIPINTRIN_BITCODE_FILES "${HIPINTRIN_BITCODE}" ${unsuffixed} "${HIPINTRIN_LIBM_BITCODE}"
    PARENT_SCOPE)
