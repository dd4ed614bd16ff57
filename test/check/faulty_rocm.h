// Forced into a --stock run, this makes a ROCm with one fault of each kind.
#pragma once

#include <hip/hip_runtime.h>

__device__ inline int endless_popc(unsigned x) {
  while (true)
    asm volatile("" : "+v"(x));
}
#define __popc endless_popc

__device__ inline int trapping_clz(int) { __builtin_trap(); }
#define __clz trapping_clz

#define __brevll undeclared_brevll

// Only the linker misses this one, and its message names no function.
__device__ int undefined_mulhi(int, int);
#define __mulhi undefined_mulhi

__device__ inline int constant_mul24(int a, int b) {
  return __builtin_constant_p(b) && !__builtin_constant_p(a) ? 1 : __mul24(a, b);
}
#define __mul24 constant_mul24

// Wrong for one input in 2^32, which is in the sweep's block 70.
__device__ inline unsigned rare_brev(unsigned x) {
  return __brev(x) ^ (x == 0x078b4869 ? 0x80000000 : 0);
}
#define __brev rare_brev
