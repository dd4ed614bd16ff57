#!/usr/bin/env bash
# hiprtc.sh FOLDER: the real hipRTC and libamdhip64 in FOLDER, whose LLVM must read PREFIX's bitcode.
runtime=$(readlink -f "$1")
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
link=("-L$runtime/lib" -Xlinker -rpath -Xlinker "$runtime/lib" "-Wl,--allow-shlib-undefined")
"$clang" -std=c++17 -D__HIP_PLATFORM_AMD__ -isystem "$rocm/include" "$here/compile_rtc.cpp" \
  "${link[@]}" -lhiprtc -o compile-rtc
cp -rL "$PREFIX/include" "$bitcode" .
compile=(./compile-rtc "$here/probe/probe.hip" probe.co "--offload-arch=$TARGET" "-I$here/probe"
  -I"$work"/include{/hip/hipintrin/late,})
link_bitcode=(-Xclang -mlink-builtin-bitcode -Xclang "$work/hipintrin.bc")

step "hipRTC, in both warp models"
"${compile[@]}" "${link_bitcode[@]}"
run_kernel probe.co
"${compile[@]}" "${link_bitcode[@]}" -DHIPINTRIN_WARP32
run_kernel probe.co

step "A work queue, in both warp models"
printf '#include <hip/hipintrin.h>\n#include "work_queue.h"\n' >queue.hip
for model in -UHIPINTRIN_WARP32 -DHIPINTRIN_WARP32; do
  ./compile-rtc queue.hip queue.co "--offload-arch=$TARGET" "-I$here/project" "-I$work/include" \
    "${link_bitcode[@]}" -mllvm -keep-loops -mllvm -cgp-freq-ratio-to-skip-merge=0 $model
  run_kernel queue.co WorkQueues
done

step "hipRTC names the fix when the bitcode is not linked"
expect_error 'hipintrin.bc is not linked.*-mlink-builtin-bitcode' "${compile[@]}"

step "A program linked to the real libamdhip64"
"$cc" "--offload-arch=$TARGET" -c "$here"/project/*.cpp
"$clang" ./*.o "${link[@]}" -lamdhip64 -o program
expect "$runtime/lib/libamdhip64.so.6" "$(ldd program)"
run ./program
