// One kernel for each snippet of assembly. On the other targets it is empty.
#include <hip/hip_runtime.h>

#include "snippets.h"

namespace hipintrin::test {

#if defined(__gfx90a__)
constexpr unsigned this_target = gfx90a;
#elif defined(__gfx942__)
constexpr unsigned this_target = gfx942;
#elif defined(__gfx950__)
constexpr unsigned this_target = gfx950;
#elif defined(__gfx1030__)
constexpr unsigned this_target = gfx1030;
#elif defined(__gfx1100__)
constexpr unsigned this_target = gfx1100;
#elif defined(__gfx1201__)
constexpr unsigned this_target = gfx1201;
#else
constexpr unsigned this_target = 0;
#endif

// The compiler does not pad assembly, so the snippet is fenced off from the code around it.
#if defined(__gfx1100__)
#define SETTLE "\n s_waitcnt_depctr 0xfff\n"
#else
#define SETTLE "\n s_nop 4\n"
#endif

#if defined(__GFX9__)
#define ACCUMULATOR "a0",
#else
#define ACCUMULATOR
#endif

#define SNIPPET(name, targets, text)                                                               \
  extern "C" __global__ void name([[maybe_unused]] SnippetLane* lanes,                             \
                                  [[maybe_unused]] int* memory) {                                  \
    if constexpr ((this_target & (targets)) != 0) {                                                \
      SnippetLane& lane = lanes[threadIdx.x];                                                      \
      asm volatile(SETTLE text SETTLE                                                              \
                   : "+{v[0:1]}"(lane.result)                                                      \
                   : "{v[2:3]}"(lane.a), "{v[4:5]}"(lane.b), "{v[6:7]}"(lane.c),                   \
                     "{v[8:9]}"(memory), "{s[20:21]}"(memory)                                      \
                   : ACCUMULATOR "v10", "v11", "s22", "s23", "vcc", "scc", "memory");              \
    }                                                                                              \
  }

#define CASE(name, targets, text, a, b, c, result) SNIPPET(case_##name, targets, text)
#include "instruction_cases.def"

#define HAZARD(name, targets, first, too_little, enough, last, message)                            \
  SNIPPET(unsafe_##name, targets, first "\n" too_little "\n" last)                                 \
  SNIPPET(safe_##name, targets, first "\n" enough "\n" last)
#include "hazard_cases.def"

SNIPPET(add_and_multiply, all, "v_add_f32 v0, v2, v2\n v_mul_f32 v1, v4, v4")
SNIPPET(approximate_roots, all, "v_sqrt_f32 v0, v2")
SNIPPET(approximate_wide_reciprocals, all, "v_rcp_f64 v[0:1], v[2:3]")
SNIPPET(unknown_instruction, all, "v_cubeid_f32 v0, v2, v4, v6")
SNIPPET(unknown_modifier, gfx1030, "ds_write_b32 v2, v4 gds")
SNIPPET(invalid_encoding, all, ".long 0xffffffff")

} // namespace hipintrin::test
