#!/usr/bin/env bash
# Builds kernels.c as a C user would, and has libm-test judge it. Arguments go to libm-test.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/../build/common.sh"
pkg_config "$PREFIX" --cflags hipintrin-amdgcn
compile=("$llvm/clang" --target=amdgcn-amd-amdhsa "-mcpu=$TARGET" -nogpulib -Wall -Wextra -Werror
  "$root/test/libm/kernels.c" -o kernels.co)
export LIBM_KERNELS=kernels.co

step "Each function is within its bound, with no trap or host call"
"${compile[@]}" -O2 "${flags[@]}"
run "$TEST_PROGRAMS/libm-test" --gtest_brief=1 "$@"
reject hostcall "$("$llvm/llvm-readelf" --notes kernels.co | grep hostcall)"
reject s_trap "$("$llvm/llvm-objdump" -d kernels.co | grep s_trap)"

step "The square root and fma stay correctly rounded under -ffast-math"
"${compile[@]}" -O3 "${flags[@]}" -ffast-math -Wno-nan-infinity-disabled -Wno-unknown-warning-option
LIBM_FINITE_ONLY=1 run "$TEST_PROGRAMS/libm-test" --gtest_brief=1 --gtest_filter='*/sqrt_*:*/fma_*'
