#!/usr/bin/env bash
# The ways to compile and link a HIP program, with the compiler that PREFIX was built for.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
cp "$here"/project/*.{cpp,h} .
strict=("--offload-arch=$TARGET" -Wall -Wextra -Werror)
"$clang" -fPIC -c host_only.cpp

step "Several files and a static library, each in another C++"
"$cc" "${strict[@]}" -std=c++14 -c main.cpp
"$cc" "${strict[@]}" -std=c++23 -c second.cpp
"$llvm/llvm-ar" rcs libsecond.a second.o
"$cc" "${strict[@]}" main.o host_only.o -L. -lsecond -o static
run ./static

step "Both warp models, beside HIP's other headers, in C++14 to C++23"
"$cc" "${strict[@]}" -std=c++14 --warp32 -c "$here/headers.hip"
"$cc" "${strict[@]}" -std=c++17 -c "$here/headers.hip"
"$cc" "${strict[@]}" -std=c++20 -c "$here/headers.hip"
"$cc" "${strict[@]}" -std=c++23 --warp32 -c "$here/headers.hip"

# By its path: with -l, clang 19 misses its device code, with this library or without.
step "-fgpu-rdc, with device code in a static library"
"$cc" "${strict[@]}" -fgpu-rdc -c main.cpp second.cpp
rm libsecond.a
"$llvm/llvm-ar" rcs libsecond.a second.o
"$cc" "${strict[@]}" -fgpu-rdc main.o host_only.o libsecond.a -o relocatable
run ./relocatable

step "-fgpu-rdc, with the bitcode given only to the device's linker"
by_hand=("$cc" --stock "${strict[@]}" -fgpu-rdc -Xarch_device -mllvm=-keep-loops
  -Xarch_device -mllvm=-cgp-freq-ratio-to-skip-merge=0)
"${by_hand[@]}" "-I$PREFIX/include" -include hip/hipintrin.h -c main.cpp second.cpp
((llvm_version >= 19)) || by_hand+=(-Xoffload-linker -plugin-opt=-keep-loops
  -Xoffload-linker -plugin-opt=-cgp-freq-ratio-to-skip-merge=0)
"${by_hand[@]}" -Wno-unused-command-line-argument main.o second.o host_only.o \
  -Xoffload-linker "$bitcode" -o late
run ./late

step "No optimisation"
if ((llvm_version < 18)); then
  expect_error 'at -O0: add -O1' "$cc" "${strict[@]}" -O0 -c second.cpp
else
  "$cc" "${strict[@]}" -O0 -g main.cpp second.cpp host_only.o -o unoptimised
  run ./unoptimised
fi

step "A kernel that calls none of it is the same as without it"
assembly=("${strict[@]}" -Wno-unused-command-line-argument --cuda-device-only -fuse-cuid=none
  -S "$here/cost/small.hip")
"$cc" --stock "${assembly[@]}" -o without.s
"$cc" "${assembly[@]}" -o with.s
diff --ignore-matching-lines='\.ident' without.s with.s

step "Outside HIP the header is empty"
for language in c c++; do
  "$clang" -E -dM -x $language /dev/null -o without.txt
  "$clang" -E -dM -x $language /dev/null -include "$PREFIX/include/hip/hipintrin.h" -o with.txt
  diff without.txt with.txt
done
