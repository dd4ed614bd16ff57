// SIMD. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/simd_before.inc"

namespace hipintrin {

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// |x|, wrapping. On two 16-bit halves.
__device__ unsigned(__vabs2)(unsigned x) HIPINTRIN_SYMBOL(vabs2, ByAll);

/// |x|, saturating. On two 16-bit halves.
__device__ unsigned(__vabsss2)(unsigned x) HIPINTRIN_SYMBOL(vabsss2, ByAll);

/// -x, wrapping. On two 16-bit halves.
__device__ unsigned(__vneg2)(unsigned x) HIPINTRIN_SYMBOL(vneg2, ByAll);

/// -x, saturating. On two 16-bit halves.
__device__ unsigned(__vnegss2)(unsigned x) HIPINTRIN_SYMBOL(vnegss2, ByAll);

/// a + b, wrapping. On two 16-bit halves.
__device__ unsigned(__vadd2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vadd2, ByAll);

/// a + b, signed and saturating. On two 16-bit halves.
__device__ unsigned(__vaddss2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddss2, ByAll);

/// a + b, unsigned and saturating. On two 16-bit halves.
__device__ unsigned(__vaddus2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddus2, ByAll);

/// a - b, wrapping. On two 16-bit halves.
__device__ unsigned(__vsub2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsub2, ByAll);

/// a - b, signed and saturating. On two 16-bit halves.
__device__ unsigned(__vsubss2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubss2, ByAll);

/// a - b, unsigned and saturating. On two 16-bit halves.
__device__ unsigned(__vsubus2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubus2, ByAll);

/// The signed mean, with a half rounded away from zero. On two 16-bit halves.
__device__ unsigned(__vavgs2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgs2, ByAll);

/// The unsigned mean, rounded up. On two 16-bit halves.
__device__ unsigned(__vavgu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgu2, ByAll);

/// The unsigned mean, rounded down. On two 16-bit halves.
__device__ unsigned(__vhaddu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vhaddu2, ByAll);

/// The signed maximum. On two 16-bit halves.
__device__ unsigned(__vmaxs2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxs2, ByAll);

/// The unsigned maximum. On two 16-bit halves.
__device__ unsigned(__vmaxu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxu2, ByAll);

/// The signed minimum. On two 16-bit halves.
__device__ unsigned(__vmins2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmins2, ByAll);

/// The unsigned minimum. On two 16-bit halves.
__device__ unsigned(__vminu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vminu2, ByAll);

/// |a - b|, signed. On two 16-bit halves.
__device__ unsigned(__vabsdiffs2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffs2, ByAll);

/// |a - b|, unsigned. On two 16-bit halves.
__device__ unsigned(__vabsdiffu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffu2, ByAll);

/// The sum of |a - b|, signed. On two 16-bit halves.
__device__ unsigned(__vsads2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsads2, ByAll);

/// The sum of |a - b|, unsigned. On two 16-bit halves.
__device__ unsigned(__vsadu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsadu2, ByAll);

/// All ones where a == b. On two 16-bit halves.
__device__ unsigned(__vcmpeq2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpeq2, ByAll);

/// All ones where a != b. On two 16-bit halves.
__device__ unsigned(__vcmpne2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpne2, ByAll);

/// All ones where a >= b, signed. On two 16-bit halves.
__device__ unsigned(__vcmpges2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpges2, ByAll);

/// All ones where a >= b, unsigned. On two 16-bit halves.
__device__ unsigned(__vcmpgeu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgeu2, ByAll);

/// All ones where a > b, signed. On two 16-bit halves.
__device__ unsigned(__vcmpgts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgts2, ByAll);

/// All ones where a > b, unsigned. On two 16-bit halves.
__device__ unsigned(__vcmpgtu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgtu2, ByAll);

/// All ones where a <= b, signed. On two 16-bit halves.
__device__ unsigned(__vcmples2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmples2, ByAll);

/// All ones where a <= b, unsigned. On two 16-bit halves.
__device__ unsigned(__vcmpleu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpleu2, ByAll);

/// All ones where a < b, signed. On two 16-bit halves.
__device__ unsigned(__vcmplts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmplts2, ByAll);

/// All ones where a < b, unsigned. On two 16-bit halves.
__device__ unsigned(__vcmpltu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpltu2, ByAll);

/// 1 where a == b. On two 16-bit halves.
__device__ unsigned(__vseteq2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vseteq2, ByAll);

/// 1 where a != b. On two 16-bit halves.
__device__ unsigned(__vsetne2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetne2, ByAll);

/// 1 where a >= b, signed. On two 16-bit halves.
__device__ unsigned(__vsetges2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetges2, ByAll);

/// 1 where a >= b, unsigned. On two 16-bit halves.
__device__ unsigned(__vsetgeu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgeu2, ByAll);

/// 1 where a > b, signed. On two 16-bit halves.
__device__ unsigned(__vsetgts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgts2, ByAll);

/// 1 where a > b, unsigned. On two 16-bit halves.
__device__ unsigned(__vsetgtu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgtu2, ByAll);

/// 1 where a <= b, signed. On two 16-bit halves.
__device__ unsigned(__vsetles2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetles2, ByAll);

/// 1 where a <= b, unsigned. On two 16-bit halves.
__device__ unsigned(__vsetleu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetleu2, ByAll);

/// 1 where a < b, signed. On two 16-bit halves.
__device__ unsigned(__vsetlts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetlts2, ByAll);

/// 1 where a < b, unsigned. On two 16-bit halves.
__device__ unsigned(__vsetltu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetltu2, ByAll);

/// |x|, wrapping. On four bytes.
__device__ unsigned(__vabs4)(unsigned x) HIPINTRIN_SYMBOL(vabs4, ByAll);

/// |x|, saturating. On four bytes.
__device__ unsigned(__vabsss4)(unsigned x) HIPINTRIN_SYMBOL(vabsss4, ByAll);

/// -x, wrapping. On four bytes.
__device__ unsigned(__vneg4)(unsigned x) HIPINTRIN_SYMBOL(vneg4, ByAll);

/// -x, saturating. On four bytes.
__device__ unsigned(__vnegss4)(unsigned x) HIPINTRIN_SYMBOL(vnegss4, ByAll);

/// a + b, wrapping. On four bytes.
__device__ unsigned(__vadd4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vadd4, ByAll);

/// a + b, signed and saturating. On four bytes.
__device__ unsigned(__vaddss4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddss4, ByAll);

/// a + b, unsigned and saturating. On four bytes.
__device__ unsigned(__vaddus4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddus4, ByAll);

/// a - b, wrapping. On four bytes.
__device__ unsigned(__vsub4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsub4, ByAll);

/// a - b, signed and saturating. On four bytes.
__device__ unsigned(__vsubss4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubss4, ByAll);

/// a - b, unsigned and saturating. On four bytes.
__device__ unsigned(__vsubus4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubus4, ByAll);

/// The signed mean, with a half rounded away from zero. On four bytes.
__device__ unsigned(__vavgs4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgs4, ByAll);

/// The unsigned mean, rounded up. On four bytes.
__device__ unsigned(__vavgu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgu4, ByAll);

/// The unsigned mean, rounded down. On four bytes.
__device__ unsigned(__vhaddu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vhaddu4, ByAll);

/// The signed maximum. On four bytes.
__device__ unsigned(__vmaxs4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxs4, ByAll);

/// The unsigned maximum. On four bytes.
__device__ unsigned(__vmaxu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxu4, ByAll);

/// The signed minimum. On four bytes.
__device__ unsigned(__vmins4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmins4, ByAll);

/// The unsigned minimum. On four bytes.
__device__ unsigned(__vminu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vminu4, ByAll);

/// |a - b|, signed. On four bytes.
__device__ unsigned(__vabsdiffs4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffs4, ByAll);

/// |a - b|, unsigned. On four bytes.
__device__ unsigned(__vabsdiffu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffu4, ByAll);

/// The sum of |a - b|, signed. On four bytes.
__device__ unsigned(__vsads4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsads4, ByAll);

/// The sum of |a - b|, unsigned. On four bytes.
__device__ unsigned(__vsadu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsadu4, ByAll);

/// All ones where a == b. On four bytes.
__device__ unsigned(__vcmpeq4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpeq4, ByAll);

/// All ones where a != b. On four bytes.
__device__ unsigned(__vcmpne4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpne4, ByAll);

/// All ones where a >= b, signed. On four bytes.
__device__ unsigned(__vcmpges4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpges4, ByAll);

/// All ones where a >= b, unsigned. On four bytes.
__device__ unsigned(__vcmpgeu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgeu4, ByAll);

/// All ones where a > b, signed. On four bytes.
__device__ unsigned(__vcmpgts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgts4, ByAll);

/// All ones where a > b, unsigned. On four bytes.
__device__ unsigned(__vcmpgtu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgtu4, ByAll);

/// All ones where a <= b, signed. On four bytes.
__device__ unsigned(__vcmples4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmples4, ByAll);

/// All ones where a <= b, unsigned. On four bytes.
__device__ unsigned(__vcmpleu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpleu4, ByAll);

/// All ones where a < b, signed. On four bytes.
__device__ unsigned(__vcmplts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmplts4, ByAll);

/// All ones where a < b, unsigned. On four bytes.
__device__ unsigned(__vcmpltu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpltu4, ByAll);

/// 1 where a == b. On four bytes.
__device__ unsigned(__vseteq4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vseteq4, ByAll);

/// 1 where a != b. On four bytes.
__device__ unsigned(__vsetne4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetne4, ByAll);

/// 1 where a >= b, signed. On four bytes.
__device__ unsigned(__vsetges4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetges4, ByAll);

/// 1 where a >= b, unsigned. On four bytes.
__device__ unsigned(__vsetgeu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgeu4, ByAll);

/// 1 where a > b, signed. On four bytes.
__device__ unsigned(__vsetgts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgts4, ByAll);

/// 1 where a > b, unsigned. On four bytes.
__device__ unsigned(__vsetgtu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgtu4, ByAll);

/// 1 where a <= b, signed. On four bytes.
__device__ unsigned(__vsetles4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetles4, ByAll);

/// 1 where a <= b, unsigned. On four bytes.
__device__ unsigned(__vsetleu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetleu4, ByAll);

/// 1 where a < b, signed. On four bytes.
__device__ unsigned(__vsetlts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetlts4, ByAll);

/// 1 where a < b, unsigned. On four bytes.
__device__ unsigned(__vsetltu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetltu4, ByAll);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/simd_after.inc"
