#!/usr/bin/env bash
# nvidia.sh NVCC: on HIP's NVIDIA platform the header compiles, and changes nothing.
nvcc=$(readlink -f "$1")
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
compile=("$nvcc" -arch=sm_90 -x cu -w -D__HIP_PLATFORM_NVIDIA__ -isystem "$rocm/include"
  --ptx "$here/project/second.cpp")
"${compile[@]}" -o without.ptx
"${compile[@]}" "-I$PREFIX/include" -include hip/hipintrin.h -o with.ptx
expect cvt.rzi.s64.f32 "$(cat with.ptx)"
diff without.ptx with.ptx
