// The other names of the functions of simd.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ unsigned(vabs2)(unsigned x) HIPINTRIN_SYMBOL(vabs2, ByAll);
__device__ unsigned(vabsss2)(unsigned x) HIPINTRIN_SYMBOL(vabsss2, ByAll);
__device__ unsigned(vneg2)(unsigned x) HIPINTRIN_SYMBOL(vneg2, ByAll);
__device__ unsigned(vnegss2)(unsigned x) HIPINTRIN_SYMBOL(vnegss2, ByAll);
__device__ unsigned(vadd2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vadd2, ByAll);
__device__ unsigned(vaddss2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddss2, ByAll);
__device__ unsigned(vaddus2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddus2, ByAll);
__device__ unsigned(vsub2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsub2, ByAll);
__device__ unsigned(vsubss2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubss2, ByAll);
__device__ unsigned(vsubus2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubus2, ByAll);
__device__ unsigned(vavgs2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgs2, ByAll);
__device__ unsigned(vavgu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgu2, ByAll);
__device__ unsigned(vhaddu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vhaddu2, ByAll);
__device__ unsigned(vmaxs2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxs2, ByAll);
__device__ unsigned(vmaxu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxu2, ByAll);
__device__ unsigned(vmins2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmins2, ByAll);
__device__ unsigned(vminu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vminu2, ByAll);
__device__ unsigned(vabsdiffs2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffs2, ByAll);
__device__ unsigned(vabsdiffu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffu2, ByAll);
__device__ unsigned(vsads2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsads2, ByAll);
__device__ unsigned(vsadu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsadu2, ByAll);
__device__ unsigned(vcmpeq2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpeq2, ByAll);
__device__ unsigned(vcmpne2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpne2, ByAll);
__device__ unsigned(vcmpges2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpges2, ByAll);
__device__ unsigned(vcmpgeu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgeu2, ByAll);
__device__ unsigned(vcmpgts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgts2, ByAll);
__device__ unsigned(vcmpgtu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgtu2, ByAll);
__device__ unsigned(vcmples2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmples2, ByAll);
__device__ unsigned(vcmpleu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpleu2, ByAll);
__device__ unsigned(vcmplts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmplts2, ByAll);
__device__ unsigned(vcmpltu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpltu2, ByAll);
__device__ unsigned(vseteq2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vseteq2, ByAll);
__device__ unsigned(vsetne2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetne2, ByAll);
__device__ unsigned(vsetges2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetges2, ByAll);
__device__ unsigned(vsetgeu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgeu2, ByAll);
__device__ unsigned(vsetgts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgts2, ByAll);
__device__ unsigned(vsetgtu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgtu2, ByAll);
__device__ unsigned(vsetles2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetles2, ByAll);
__device__ unsigned(vsetleu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetleu2, ByAll);
__device__ unsigned(vsetlts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetlts2, ByAll);
__device__ unsigned(vsetltu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetltu2, ByAll);
__device__ unsigned(vabs4)(unsigned x) HIPINTRIN_SYMBOL(vabs4, ByAll);
__device__ unsigned(vabsss4)(unsigned x) HIPINTRIN_SYMBOL(vabsss4, ByAll);
__device__ unsigned(vneg4)(unsigned x) HIPINTRIN_SYMBOL(vneg4, ByAll);
__device__ unsigned(vnegss4)(unsigned x) HIPINTRIN_SYMBOL(vnegss4, ByAll);
__device__ unsigned(vadd4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vadd4, ByAll);
__device__ unsigned(vaddss4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddss4, ByAll);
__device__ unsigned(vaddus4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddus4, ByAll);
__device__ unsigned(vsub4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsub4, ByAll);
__device__ unsigned(vsubss4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubss4, ByAll);
__device__ unsigned(vsubus4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubus4, ByAll);
__device__ unsigned(vavgs4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgs4, ByAll);
__device__ unsigned(vavgu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgu4, ByAll);
__device__ unsigned(vhaddu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vhaddu4, ByAll);
__device__ unsigned(vmaxs4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxs4, ByAll);
__device__ unsigned(vmaxu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxu4, ByAll);
__device__ unsigned(vmins4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmins4, ByAll);
__device__ unsigned(vminu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vminu4, ByAll);
__device__ unsigned(vabsdiffs4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffs4, ByAll);
__device__ unsigned(vabsdiffu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffu4, ByAll);
__device__ unsigned(vsads4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsads4, ByAll);
__device__ unsigned(vsadu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsadu4, ByAll);
__device__ unsigned(vcmpeq4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpeq4, ByAll);
__device__ unsigned(vcmpne4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpne4, ByAll);
__device__ unsigned(vcmpges4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpges4, ByAll);
__device__ unsigned(vcmpgeu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgeu4, ByAll);
__device__ unsigned(vcmpgts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgts4, ByAll);
__device__ unsigned(vcmpgtu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgtu4, ByAll);
__device__ unsigned(vcmples4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmples4, ByAll);
__device__ unsigned(vcmpleu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpleu4, ByAll);
__device__ unsigned(vcmplts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmplts4, ByAll);
__device__ unsigned(vcmpltu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpltu4, ByAll);
__device__ unsigned(vseteq4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vseteq4, ByAll);
__device__ unsigned(vsetne4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetne4, ByAll);
__device__ unsigned(vsetges4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetges4, ByAll);
__device__ unsigned(vsetgeu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgeu4, ByAll);
__device__ unsigned(vsetgts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgts4, ByAll);
__device__ unsigned(vsetgtu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgtu4, ByAll);
__device__ unsigned(vsetles4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetles4, ByAll);
__device__ unsigned(vsetleu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetleu4, ByAll);
__device__ unsigned(vsetlts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetlts4, ByAll);
__device__ unsigned(vsetltu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetltu4, ByAll);

HIPINTRIN_END_SYMBOLS;
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_SIMD)
namespace hipintrin {
#if HIPINTRIN_DEVICE_PASS
HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// a + b, wrapping. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vadd2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vadd2, ByAll);

/// a + b, signed and saturating. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vaddss2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddss2, ByAll);

/// a + b, unsigned and saturating. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vaddus2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddus2, ByAll);

/// a - b, wrapping. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsub2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsub2, ByAll);

/// a - b, signed and saturating. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsubss2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubss2, ByAll);

/// a - b, unsigned and saturating. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsubus2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubus2, ByAll);

/// The signed mean, with a half rounded away from zero. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vavgs2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgs2, ByAll);

/// The unsigned mean, rounded up. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vavgu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgu2, ByAll);

/// The unsigned mean, rounded down. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vhaddu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vhaddu2, ByAll);

/// The signed maximum. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vmaxs2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxs2, ByAll);

/// The unsigned maximum. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vmaxu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxu2, ByAll);

/// The signed minimum. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vmins2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmins2, ByAll);

/// The unsigned minimum. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vminu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vminu2, ByAll);

/// |a - b|, signed. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vabsdiffs2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffs2, ByAll);

/// |a - b|, unsigned. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vabsdiffu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffu2, ByAll);

/// The sum of |a - b|, signed. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsads2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsads2, ByAll);

/// The sum of |a - b|, unsigned. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsadu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsadu2, ByAll);

/// All ones where a == b. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vcmpeq2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpeq2, ByAll);

/// All ones where a != b. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vcmpne2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpne2, ByAll);

/// All ones where a >= b, signed. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vcmpges2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpges2, ByAll);

/// All ones where a >= b, unsigned. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vcmpgeu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgeu2, ByAll);

/// All ones where a > b, signed. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vcmpgts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgts2, ByAll);

/// All ones where a > b, unsigned. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vcmpgtu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgtu2, ByAll);

/// All ones where a <= b, signed. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vcmples2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmples2, ByAll);

/// All ones where a <= b, unsigned. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vcmpleu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpleu2, ByAll);

/// All ones where a < b, signed. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vcmplts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmplts2, ByAll);

/// All ones where a < b, unsigned. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vcmpltu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpltu2, ByAll);

/// 1 where a == b. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vseteq2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vseteq2, ByAll);

/// 1 where a != b. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsetne2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetne2, ByAll);

/// 1 where a >= b, signed. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsetges2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetges2, ByAll);

/// 1 where a >= b, unsigned. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsetgeu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgeu2, ByAll);

/// 1 where a > b, signed. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsetgts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgts2, ByAll);

/// 1 where a > b, unsigned. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsetgtu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgtu2, ByAll);

/// 1 where a <= b, signed. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsetles2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetles2, ByAll);

/// 1 where a <= b, unsigned. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsetleu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetleu2, ByAll);

/// 1 where a < b, signed. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsetlts2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetlts2, ByAll);

/// 1 where a < b, unsigned. On two 16-bit halves.
__device__ unsigned(hipintrin_call_vsetltu2)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetltu2, ByAll);

/// a + b, wrapping. On four bytes.
__device__ unsigned(hipintrin_call_vadd4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vadd4, ByAll);

/// a + b, signed and saturating. On four bytes.
__device__ unsigned(hipintrin_call_vaddss4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddss4, ByAll);

/// a + b, unsigned and saturating. On four bytes.
__device__ unsigned(hipintrin_call_vaddus4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vaddus4, ByAll);

/// a - b, wrapping. On four bytes.
__device__ unsigned(hipintrin_call_vsub4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsub4, ByAll);

/// a - b, signed and saturating. On four bytes.
__device__ unsigned(hipintrin_call_vsubss4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubss4, ByAll);

/// a - b, unsigned and saturating. On four bytes.
__device__ unsigned(hipintrin_call_vsubus4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsubus4, ByAll);

/// The signed mean, with a half rounded away from zero. On four bytes.
__device__ unsigned(hipintrin_call_vavgs4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgs4, ByAll);

/// The unsigned mean, rounded up. On four bytes.
__device__ unsigned(hipintrin_call_vavgu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vavgu4, ByAll);

/// The unsigned mean, rounded down. On four bytes.
__device__ unsigned(hipintrin_call_vhaddu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vhaddu4, ByAll);

/// The signed maximum. On four bytes.
__device__ unsigned(hipintrin_call_vmaxs4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxs4, ByAll);

/// The unsigned maximum. On four bytes.
__device__ unsigned(hipintrin_call_vmaxu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmaxu4, ByAll);

/// The signed minimum. On four bytes.
__device__ unsigned(hipintrin_call_vmins4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vmins4, ByAll);

/// The unsigned minimum. On four bytes.
__device__ unsigned(hipintrin_call_vminu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vminu4, ByAll);

/// |a - b|, signed. On four bytes.
__device__ unsigned(hipintrin_call_vabsdiffs4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffs4, ByAll);

/// |a - b|, unsigned. On four bytes.
__device__ unsigned(hipintrin_call_vabsdiffu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vabsdiffu4, ByAll);

/// The sum of |a - b|, signed. On four bytes.
__device__ unsigned(hipintrin_call_vsads4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsads4, ByAll);

/// The sum of |a - b|, unsigned. On four bytes.
__device__ unsigned(hipintrin_call_vsadu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsadu4, ByAll);

/// All ones where a == b. On four bytes.
__device__ unsigned(hipintrin_call_vcmpeq4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpeq4, ByAll);

/// All ones where a != b. On four bytes.
__device__ unsigned(hipintrin_call_vcmpne4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpne4, ByAll);

/// All ones where a >= b, signed. On four bytes.
__device__ unsigned(hipintrin_call_vcmpges4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpges4, ByAll);

/// All ones where a >= b, unsigned. On four bytes.
__device__ unsigned(hipintrin_call_vcmpgeu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgeu4, ByAll);

/// All ones where a > b, signed. On four bytes.
__device__ unsigned(hipintrin_call_vcmpgts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgts4, ByAll);

/// All ones where a > b, unsigned. On four bytes.
__device__ unsigned(hipintrin_call_vcmpgtu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpgtu4, ByAll);

/// All ones where a <= b, signed. On four bytes.
__device__ unsigned(hipintrin_call_vcmples4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmples4, ByAll);

/// All ones where a <= b, unsigned. On four bytes.
__device__ unsigned(hipintrin_call_vcmpleu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpleu4, ByAll);

/// All ones where a < b, signed. On four bytes.
__device__ unsigned(hipintrin_call_vcmplts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmplts4, ByAll);

/// All ones where a < b, unsigned. On four bytes.
__device__ unsigned(hipintrin_call_vcmpltu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vcmpltu4, ByAll);

/// 1 where a == b. On four bytes.
__device__ unsigned(hipintrin_call_vseteq4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vseteq4, ByAll);

/// 1 where a != b. On four bytes.
__device__ unsigned(hipintrin_call_vsetne4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetne4, ByAll);

/// 1 where a >= b, signed. On four bytes.
__device__ unsigned(hipintrin_call_vsetges4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetges4, ByAll);

/// 1 where a >= b, unsigned. On four bytes.
__device__ unsigned(hipintrin_call_vsetgeu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgeu4, ByAll);

/// 1 where a > b, signed. On four bytes.
__device__ unsigned(hipintrin_call_vsetgts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgts4, ByAll);

/// 1 where a > b, unsigned. On four bytes.
__device__ unsigned(hipintrin_call_vsetgtu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetgtu4, ByAll);

/// 1 where a <= b, signed. On four bytes.
__device__ unsigned(hipintrin_call_vsetles4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetles4, ByAll);

/// 1 where a <= b, unsigned. On four bytes.
__device__ unsigned(hipintrin_call_vsetleu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetleu4, ByAll);

/// 1 where a < b, signed. On four bytes.
__device__ unsigned(hipintrin_call_vsetlts4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetlts4, ByAll);

/// 1 where a < b, unsigned. On four bytes.
__device__ unsigned(hipintrin_call_vsetltu4)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(vsetltu4, ByAll);

HIPINTRIN_END_SYMBOLS;
#else
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vadd2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vaddss2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vaddus2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsub2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsubss2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsubus2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vavgs2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vavgu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vhaddu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vmaxs2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vmaxu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vmins2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vminu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vabsdiffs2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vabsdiffu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsads2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsadu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpeq2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpne2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpges2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpgeu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpgts2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpgtu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmples2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpleu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmplts2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpltu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vseteq2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetne2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetges2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetgeu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetgts2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetgtu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetles2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetleu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetlts2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetltu2)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vadd4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vaddss4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vaddus4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsub4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsubss4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsubus4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vavgs4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vavgu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vhaddu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vmaxs4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vmaxu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vmins4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vminu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vabsdiffs4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vabsdiffu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsads4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsadu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpeq4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpne4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpges4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpgeu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpgts4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpgtu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmples4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpleu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmplts4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vcmpltu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vseteq4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetne4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetges4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetgeu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetgts4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetgtu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetles4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetleu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetlts4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_vsetltu4)(detail::Reluctant<unsigned>, detail::Reluctant<unsigned>))
#endif

#if HIPINTRIN_DEVICE_PASS
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vadd2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vaddss2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vaddus2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsub2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsubss2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsubus2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vavgs2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vavgu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vhaddu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vmaxs2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vmaxu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vmins2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vminu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vabsdiffs2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vabsdiffu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsads2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsadu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpeq2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpne2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpges2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpgeu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpgts2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpgtu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmples2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpleu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmplts2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpltu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vseteq2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetne2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetges2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetgeu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetgts2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetgtu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetles2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetleu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetlts2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetltu2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vadd4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vaddss4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vaddus4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsub4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsubss4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsubus4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vavgs4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vavgu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vhaddu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vmaxs4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vmaxu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vmins4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vminu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vabsdiffs4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vabsdiffu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsads4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsadu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpeq4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpne4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpges4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpgeu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpgts4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpgtu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmples4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpleu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmplts4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vcmpltu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vseteq4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetne4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetges4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetgeu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetgts4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetgtu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetles4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetleu4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetlts4, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_vsetltu4, unsigned)
#endif

#if !HIPINTRIN_DEVICE_PASS
HIPINTRIN_YIELD_TO_HOST(unsigned(__vabs2)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__vabsss2)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__vneg2)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__vnegss2)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__vabs4)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__vabsss4)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__vneg4)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__vnegss4)(detail::Reluctant<unsigned>))
#endif
} // namespace hipintrin

using hipintrin::__vabs2;
using hipintrin::__vabsss2;
using hipintrin::__vneg2;
using hipintrin::__vnegss2;
using hipintrin::__vadd2;
using hipintrin::__vaddss2;
using hipintrin::__vaddus2;
using hipintrin::__vsub2;
using hipintrin::__vsubss2;
using hipintrin::__vsubus2;
using hipintrin::__vavgs2;
using hipintrin::__vavgu2;
using hipintrin::__vhaddu2;
using hipintrin::__vmaxs2;
using hipintrin::__vmaxu2;
using hipintrin::__vmins2;
using hipintrin::__vminu2;
using hipintrin::__vabsdiffs2;
using hipintrin::__vabsdiffu2;
using hipintrin::__vsads2;
using hipintrin::__vsadu2;
using hipintrin::__vcmpeq2;
using hipintrin::__vcmpne2;
using hipintrin::__vcmpges2;
using hipintrin::__vcmpgeu2;
using hipintrin::__vcmpgts2;
using hipintrin::__vcmpgtu2;
using hipintrin::__vcmples2;
using hipintrin::__vcmpleu2;
using hipintrin::__vcmplts2;
using hipintrin::__vcmpltu2;
using hipintrin::__vseteq2;
using hipintrin::__vsetne2;
using hipintrin::__vsetges2;
using hipintrin::__vsetgeu2;
using hipintrin::__vsetgts2;
using hipintrin::__vsetgtu2;
using hipintrin::__vsetles2;
using hipintrin::__vsetleu2;
using hipintrin::__vsetlts2;
using hipintrin::__vsetltu2;
using hipintrin::__vabs4;
using hipintrin::__vabsss4;
using hipintrin::__vneg4;
using hipintrin::__vnegss4;
using hipintrin::__vadd4;
using hipintrin::__vaddss4;
using hipintrin::__vaddus4;
using hipintrin::__vsub4;
using hipintrin::__vsubss4;
using hipintrin::__vsubus4;
using hipintrin::__vavgs4;
using hipintrin::__vavgu4;
using hipintrin::__vhaddu4;
using hipintrin::__vmaxs4;
using hipintrin::__vmaxu4;
using hipintrin::__vmins4;
using hipintrin::__vminu4;
using hipintrin::__vabsdiffs4;
using hipintrin::__vabsdiffu4;
using hipintrin::__vsads4;
using hipintrin::__vsadu4;
using hipintrin::__vcmpeq4;
using hipintrin::__vcmpne4;
using hipintrin::__vcmpges4;
using hipintrin::__vcmpgeu4;
using hipintrin::__vcmpgts4;
using hipintrin::__vcmpgtu4;
using hipintrin::__vcmples4;
using hipintrin::__vcmpleu4;
using hipintrin::__vcmplts4;
using hipintrin::__vcmpltu4;
using hipintrin::__vseteq4;
using hipintrin::__vsetne4;
using hipintrin::__vsetges4;
using hipintrin::__vsetgeu4;
using hipintrin::__vsetgts4;
using hipintrin::__vsetgtu4;
using hipintrin::__vsetles4;
using hipintrin::__vsetleu4;
using hipintrin::__vsetlts4;
using hipintrin::__vsetltu4;
using hipintrin::hipintrin_call_vadd2;
using hipintrin::hipintrin_call_vaddss2;
using hipintrin::hipintrin_call_vaddus2;
using hipintrin::hipintrin_call_vsub2;
using hipintrin::hipintrin_call_vsubss2;
using hipintrin::hipintrin_call_vsubus2;
using hipintrin::hipintrin_call_vavgs2;
using hipintrin::hipintrin_call_vavgu2;
using hipintrin::hipintrin_call_vhaddu2;
using hipintrin::hipintrin_call_vmaxs2;
using hipintrin::hipintrin_call_vmaxu2;
using hipintrin::hipintrin_call_vmins2;
using hipintrin::hipintrin_call_vminu2;
using hipintrin::hipintrin_call_vabsdiffs2;
using hipintrin::hipintrin_call_vabsdiffu2;
using hipintrin::hipintrin_call_vsads2;
using hipintrin::hipintrin_call_vsadu2;
using hipintrin::hipintrin_call_vcmpeq2;
using hipintrin::hipintrin_call_vcmpne2;
using hipintrin::hipintrin_call_vcmpges2;
using hipintrin::hipintrin_call_vcmpgeu2;
using hipintrin::hipintrin_call_vcmpgts2;
using hipintrin::hipintrin_call_vcmpgtu2;
using hipintrin::hipintrin_call_vcmples2;
using hipintrin::hipintrin_call_vcmpleu2;
using hipintrin::hipintrin_call_vcmplts2;
using hipintrin::hipintrin_call_vcmpltu2;
using hipintrin::hipintrin_call_vseteq2;
using hipintrin::hipintrin_call_vsetne2;
using hipintrin::hipintrin_call_vsetges2;
using hipintrin::hipintrin_call_vsetgeu2;
using hipintrin::hipintrin_call_vsetgts2;
using hipintrin::hipintrin_call_vsetgtu2;
using hipintrin::hipintrin_call_vsetles2;
using hipintrin::hipintrin_call_vsetleu2;
using hipintrin::hipintrin_call_vsetlts2;
using hipintrin::hipintrin_call_vsetltu2;
using hipintrin::hipintrin_call_vadd4;
using hipintrin::hipintrin_call_vaddss4;
using hipintrin::hipintrin_call_vaddus4;
using hipintrin::hipintrin_call_vsub4;
using hipintrin::hipintrin_call_vsubss4;
using hipintrin::hipintrin_call_vsubus4;
using hipintrin::hipintrin_call_vavgs4;
using hipintrin::hipintrin_call_vavgu4;
using hipintrin::hipintrin_call_vhaddu4;
using hipintrin::hipintrin_call_vmaxs4;
using hipintrin::hipintrin_call_vmaxu4;
using hipintrin::hipintrin_call_vmins4;
using hipintrin::hipintrin_call_vminu4;
using hipintrin::hipintrin_call_vabsdiffs4;
using hipintrin::hipintrin_call_vabsdiffu4;
using hipintrin::hipintrin_call_vsads4;
using hipintrin::hipintrin_call_vsadu4;
using hipintrin::hipintrin_call_vcmpeq4;
using hipintrin::hipintrin_call_vcmpne4;
using hipintrin::hipintrin_call_vcmpges4;
using hipintrin::hipintrin_call_vcmpgeu4;
using hipintrin::hipintrin_call_vcmpgts4;
using hipintrin::hipintrin_call_vcmpgtu4;
using hipintrin::hipintrin_call_vcmples4;
using hipintrin::hipintrin_call_vcmpleu4;
using hipintrin::hipintrin_call_vcmplts4;
using hipintrin::hipintrin_call_vcmpltu4;
using hipintrin::hipintrin_call_vseteq4;
using hipintrin::hipintrin_call_vsetne4;
using hipintrin::hipintrin_call_vsetges4;
using hipintrin::hipintrin_call_vsetgeu4;
using hipintrin::hipintrin_call_vsetgts4;
using hipintrin::hipintrin_call_vsetgtu4;
using hipintrin::hipintrin_call_vsetles4;
using hipintrin::hipintrin_call_vsetleu4;
using hipintrin::hipintrin_call_vsetlts4;
using hipintrin::hipintrin_call_vsetltu4;
#endif
