// LLVM's intrinsics for the instructions whose builtins need a processor to be named.
//
// The bitcode is compiled for none. Its functions then carry no processor's features, and are
// compiled for their caller's, so one copy can serve several ISAs.
#pragma once

#include "support/types.h"

namespace hipintrin::target {

u32 v_perm(u32 high, u32 low, u32 selectors) __asm__("llvm.amdgcn.perm");
u32 v_lerp(u32 a, u32 b, u32 carries) __asm__("llvm.amdgcn.lerp");
u32 v_sad_u8(u32 a, u32 b, u32 sum) __asm__("llvm.amdgcn.sad.u8");
u32 v_sad_u16(u32 a, u32 b, u32 sum) __asm__("llvm.amdgcn.sad.u16");

u32 v_dot4_u32(u32 a, u32 b, u32 sum, bool clamps) __asm__("llvm.amdgcn.udot4");
i32 v_dot4_i32(i32 a, i32 b, i32 sum, bool clamps) __asm__("llvm.amdgcn.sdot4");
i32 v_dot4_mixed(bool is_a_signed, i32 a, bool is_b_signed, i32 b, i32 sum,
                 bool clamps) __asm__("llvm.amdgcn.sudot4");
u32 v_dot2_u32(Vector<u16, 2> a, Vector<u16, 2> b, u32 sum,
               bool clamps) __asm__("llvm.amdgcn.udot2");

[[clang::convergent]] u32 v_permlanex16(u32 old, u32 value, u32 low_selectors, u32 high_selectors,
                                        bool fetch_inactive,
                                        bool bound_ctrl) __asm__("llvm.amdgcn.permlanex16.i32");

} // namespace hipintrin::target
