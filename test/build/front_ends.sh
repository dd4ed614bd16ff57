#!/usr/bin/env bash
# The C ABI and libm from C, OpenMP and LLVM IR, through pkg-config and through CMake.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
probe=$here/probe
amdgcn=(--target=amdgcn-amd-amdhsa "-mcpu=$TARGET" -nogpulib)
openmp=(-fopenmp "--offload-arch=$TARGET" -fopenmp-offload-mandatory -nogpulib -nogpuinc)
strict=(-Wall -Wextra -Wpedantic -Werror)

run_optimised_kernel() {
  run_kernel "$1"
  reject hostcall "$("$llvm/llvm-readelf" --notes "$1")"
  reject 's_trap|s_swappc|scratch_' "$("$llvm/llvm-objdump" -d "$1")"
}

extract_openmp_image() {
  "$llvm/llvm-objcopy" --dump-section .llvm.offloading=images "$1"
  quietly "$llvm/clang-offload-packager" images "--image=file=openmp.co,arch=$TARGET"
}

run_openmp_library() {
  expect ' UND atan2f' "$("$llvm/llvm-readelf" --dyn-syms "$1")"
  extract_openmp_image "$1"
  # Before LLVM 20, libm joins too late to be inlined.
  if ((llvm_version >= 20)); then run_optimised_kernel openmp.co; else run_kernel openmp.co; fi
}

step "C, with pkg-config"
pkg_config "$PREFIX" --cflags --libs hipintrin-amdgcn
"$llvm/clang" "${amdgcn[@]}" -std=c99 "${strict[@]}" -O2 "$probe/probe.c" "${flags[@]}" -o c.co
run_optimised_kernel c.co
"$llvm/clang" "${amdgcn[@]}" -O0 -g "$probe/probe.c" "${flags[@]}" -o c.co
run_kernel c.co

step "C, with CMake"
configure_project "$probe" c -DLANGUAGE=C "-DCMAKE_PREFIX_PATH=$PREFIX" \
  "-DCMAKE_C_COMPILER=$llvm/clang" -DCMAKE_C_COMPILER_TARGET=amdgcn-amd-amdhsa \
  "-DCMAKE_C_FLAGS=-mcpu=$TARGET -nogpulib -O2" -DCMAKE_SYSTEM_NAME=Generic
quietly cmake --build c
run_optimised_kernel c/probe

step "OpenMP, with pkg-config"
pkg_config "$PREFIX" --cflags --libs hipintrin-offload
"$clang" "${openmp[@]}" -Wall -Werror -O2 -fPIC -shared -nostdlib "$probe/probe_openmp.cpp" \
  "${flags[@]}" -o openmp.so
run_openmp_library openmp.so

step "OpenMP reaches every function through <cmath>, and the optimiser approximates none"
"$clang" "${openmp[@]}" -fopenmp-cuda-mode -O2 -fPIC -shared -nostdlib \
  "$root/test/libm/cmath_openmp.cpp" "${flags[@]}" -o cmath.so
extract_openmp_image cmath.so
reject 'v_(sin|cos)_f32' "$("$llvm/llvm-objdump" -d openmp.co | grep -E 'v_(sin|cos)')"

step "OpenMP, with CMake"
configure_project "$probe" openmp -DLANGUAGE=CXX "-DCMAKE_PREFIX_PATH=$PREFIX" \
  "-DCMAKE_CXX_COMPILER=$clang" "-DCMAKE_CXX_FLAGS=${openmp[*]} -O2" \
  -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_SHARED_LINKER_FLAGS=-nostdlib
quietly cmake --build openmp
run_openmp_library openmp/libprobe.so

step "LLVM IR, joined as a JIT would"
isa=$("$clang" "${amdgcn[@]}" -E -P "-I$PREFIX/include" -include hip/hipintrin/detail/target.h -x c - \
  <<<HIPINTRIN_ISA | sed -n s/^0x/gfx/p)
"$llvm/opt" -mtriple=amdgcn-amd-amdhsa "$probe/probe.ll" -o probe.bc
"$llvm/llvm-link" --only-needed --internalize probe.bc \
  "$PREFIX"/lib/hipintrin/{"hipintrin-$isa",libm}.bc -o joined.bc
"$llvm/clang" "${amdgcn[@]}" -O2 joined.bc -o joined.co
run_optimised_kernel joined.co

step "The C header binds to an ISA's plain symbols too"
"$llvm/clang" "${amdgcn[@]}" -O2 -DHIPINTRIN_UNSUFFIXED -I"$PREFIX"/include{,/hip/hipintrin/libm} \
  -fmath-errno -flto "$probe/probe.c" "$PREFIX"/lib/hipintrin/{"hipintrin-$isa",libm}.bc -o plain.co
run_kernel plain.co

# AMD's packages have no llvm-nm.
exported() {
  "$llvm/opt" -S "$1" | sed -nE '/^[^(]*\<(internal|private)\>/d; s/^define [^@]*@([^(]*)\(.*/\1/p; s/^@([^ ]*) = .*/\1/p' | sort
}
undefined() { "$llvm/opt" -S "$1" | grep -E '^declare |^@.* external ' | grep -v '@llvm\.' || true; }

step "Each ISA defines what the C header declares, and needs nothing else"
declared=$("$clang" "${amdgcn[@]}" -w -E -DHIPINTRIN_UNSUFFIXED -x c "$PREFIX/include/hip/hipintrin_c.h" |
  grep -oE '__hipintrin_\w+' | sort -u)
expect __hipintrin_float2int_rd "$declared"
for file in "$PREFIX"/lib/hipintrin/hipintrin-gfx*.bc; do
  diff <(echo "$declared") <(exported "$file")
done

step "No file has an undefined symbol, and none that the host sees has a plain name"
reject '[a-z]' "$(undefined "$bitcode")"
reject '[a-z]' "$(undefined "$PREFIX/lib/hipintrin/libm.bc")"
reject '[a-z]' "$(exported "$bitcode" | grep -v ^__hipintrin_)"
