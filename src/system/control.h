// Sleeping, stopping, and telling the address spaces apart.
#pragma once

#include "entry.h"
#include "support/types.h"

namespace hipintrin {

// CUDA sleeps for anything up to twice the time asked for, and at most 1 ms. One clock for each
// nanosecond keeps to the first from 500 MHz up.
void entry::__nanosleep(u32 nanoseconds) {
  constexpr u32 clocks_per_unit = 64;
  constexpr u32 long_sleep = 16;
  const u32 units = min(nanoseconds, 1'000'000U) / clocks_per_unit;
#pragma clang loop unroll(disable)
  for (u32 left = units / long_sleep; left > 0; --left)
    __builtin_amdgcn_s_sleep(long_sleep);
  if (units & 8)
    __builtin_amdgcn_s_sleep(8);
  if (units & 4)
    __builtin_amdgcn_s_sleep(4);
  if (units & 2)
    __builtin_amdgcn_s_sleep(2);
  if (units & 1)
    __builtin_amdgcn_s_sleep(1);
}

void entry::__trap() { __builtin_trap(); }

using FlatPointer = const __attribute__((address_space(0))) void*;

u32 entry::__isShared(const void* address) {
  return __builtin_amdgcn_is_shared((FlatPointer)address);
}
u32 entry::__isLocal(const void* address) {
  return __builtin_amdgcn_is_private((FlatPointer)address);
}
u32 entry::__isGlobal(const void* address) {
  return (__isShared(address) | __isLocal(address)) ^ 1;
}

} // namespace hipintrin
