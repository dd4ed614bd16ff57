// What the declarations of simd.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"

#if !defined(HIPINTRIN_NO_SIMD)
#ifndef __vadd2
#define __vadd2 hipintrin_vadd2
#pragma push_macro("__vadd2")
#define hipintrin_vadd2(...) HIPINTRIN_CALL(2, vadd2, __VA_ARGS__)
#endif
#ifndef __vaddss2
#define __vaddss2 hipintrin_vaddss2
#pragma push_macro("__vaddss2")
#define hipintrin_vaddss2(...) HIPINTRIN_CALL(2, vaddss2, __VA_ARGS__)
#endif
#ifndef __vaddus2
#define __vaddus2 hipintrin_vaddus2
#pragma push_macro("__vaddus2")
#define hipintrin_vaddus2(...) HIPINTRIN_CALL(2, vaddus2, __VA_ARGS__)
#endif
#ifndef __vsub2
#define __vsub2 hipintrin_vsub2
#pragma push_macro("__vsub2")
#define hipintrin_vsub2(...) HIPINTRIN_CALL(2, vsub2, __VA_ARGS__)
#endif
#ifndef __vsubss2
#define __vsubss2 hipintrin_vsubss2
#pragma push_macro("__vsubss2")
#define hipintrin_vsubss2(...) HIPINTRIN_CALL(2, vsubss2, __VA_ARGS__)
#endif
#ifndef __vsubus2
#define __vsubus2 hipintrin_vsubus2
#pragma push_macro("__vsubus2")
#define hipintrin_vsubus2(...) HIPINTRIN_CALL(2, vsubus2, __VA_ARGS__)
#endif
#ifndef __vavgs2
#define __vavgs2 hipintrin_vavgs2
#pragma push_macro("__vavgs2")
#define hipintrin_vavgs2(...) HIPINTRIN_CALL(2, vavgs2, __VA_ARGS__)
#endif
#ifndef __vavgu2
#define __vavgu2 hipintrin_vavgu2
#pragma push_macro("__vavgu2")
#define hipintrin_vavgu2(...) HIPINTRIN_CALL(2, vavgu2, __VA_ARGS__)
#endif
#ifndef __vhaddu2
#define __vhaddu2 hipintrin_vhaddu2
#pragma push_macro("__vhaddu2")
#define hipintrin_vhaddu2(...) HIPINTRIN_CALL(2, vhaddu2, __VA_ARGS__)
#endif
#ifndef __vmaxs2
#define __vmaxs2 hipintrin_vmaxs2
#pragma push_macro("__vmaxs2")
#define hipintrin_vmaxs2(...) HIPINTRIN_CALL(2, vmaxs2, __VA_ARGS__)
#endif
#ifndef __vmaxu2
#define __vmaxu2 hipintrin_vmaxu2
#pragma push_macro("__vmaxu2")
#define hipintrin_vmaxu2(...) HIPINTRIN_CALL(2, vmaxu2, __VA_ARGS__)
#endif
#ifndef __vmins2
#define __vmins2 hipintrin_vmins2
#pragma push_macro("__vmins2")
#define hipintrin_vmins2(...) HIPINTRIN_CALL(2, vmins2, __VA_ARGS__)
#endif
#ifndef __vminu2
#define __vminu2 hipintrin_vminu2
#pragma push_macro("__vminu2")
#define hipintrin_vminu2(...) HIPINTRIN_CALL(2, vminu2, __VA_ARGS__)
#endif
#ifndef __vabsdiffs2
#define __vabsdiffs2 hipintrin_vabsdiffs2
#pragma push_macro("__vabsdiffs2")
#define hipintrin_vabsdiffs2(...) HIPINTRIN_CALL(2, vabsdiffs2, __VA_ARGS__)
#endif
#ifndef __vabsdiffu2
#define __vabsdiffu2 hipintrin_vabsdiffu2
#pragma push_macro("__vabsdiffu2")
#define hipintrin_vabsdiffu2(...) HIPINTRIN_CALL(2, vabsdiffu2, __VA_ARGS__)
#endif
#ifndef __vsads2
#define __vsads2 hipintrin_vsads2
#pragma push_macro("__vsads2")
#define hipintrin_vsads2(...) HIPINTRIN_CALL(2, vsads2, __VA_ARGS__)
#endif
#ifndef __vsadu2
#define __vsadu2 hipintrin_vsadu2
#pragma push_macro("__vsadu2")
#define hipintrin_vsadu2(...) HIPINTRIN_CALL(2, vsadu2, __VA_ARGS__)
#endif
#ifndef __vcmpeq2
#define __vcmpeq2 hipintrin_vcmpeq2
#pragma push_macro("__vcmpeq2")
#define hipintrin_vcmpeq2(...) HIPINTRIN_CALL(2, vcmpeq2, __VA_ARGS__)
#endif
#ifndef __vcmpne2
#define __vcmpne2 hipintrin_vcmpne2
#pragma push_macro("__vcmpne2")
#define hipintrin_vcmpne2(...) HIPINTRIN_CALL(2, vcmpne2, __VA_ARGS__)
#endif
#ifndef __vcmpges2
#define __vcmpges2 hipintrin_vcmpges2
#pragma push_macro("__vcmpges2")
#define hipintrin_vcmpges2(...) HIPINTRIN_CALL(2, vcmpges2, __VA_ARGS__)
#endif
#ifndef __vcmpgeu2
#define __vcmpgeu2 hipintrin_vcmpgeu2
#pragma push_macro("__vcmpgeu2")
#define hipintrin_vcmpgeu2(...) HIPINTRIN_CALL(2, vcmpgeu2, __VA_ARGS__)
#endif
#ifndef __vcmpgts2
#define __vcmpgts2 hipintrin_vcmpgts2
#pragma push_macro("__vcmpgts2")
#define hipintrin_vcmpgts2(...) HIPINTRIN_CALL(2, vcmpgts2, __VA_ARGS__)
#endif
#ifndef __vcmpgtu2
#define __vcmpgtu2 hipintrin_vcmpgtu2
#pragma push_macro("__vcmpgtu2")
#define hipintrin_vcmpgtu2(...) HIPINTRIN_CALL(2, vcmpgtu2, __VA_ARGS__)
#endif
#ifndef __vcmples2
#define __vcmples2 hipintrin_vcmples2
#pragma push_macro("__vcmples2")
#define hipintrin_vcmples2(...) HIPINTRIN_CALL(2, vcmples2, __VA_ARGS__)
#endif
#ifndef __vcmpleu2
#define __vcmpleu2 hipintrin_vcmpleu2
#pragma push_macro("__vcmpleu2")
#define hipintrin_vcmpleu2(...) HIPINTRIN_CALL(2, vcmpleu2, __VA_ARGS__)
#endif
#ifndef __vcmplts2
#define __vcmplts2 hipintrin_vcmplts2
#pragma push_macro("__vcmplts2")
#define hipintrin_vcmplts2(...) HIPINTRIN_CALL(2, vcmplts2, __VA_ARGS__)
#endif
#ifndef __vcmpltu2
#define __vcmpltu2 hipintrin_vcmpltu2
#pragma push_macro("__vcmpltu2")
#define hipintrin_vcmpltu2(...) HIPINTRIN_CALL(2, vcmpltu2, __VA_ARGS__)
#endif
#ifndef __vseteq2
#define __vseteq2 hipintrin_vseteq2
#pragma push_macro("__vseteq2")
#define hipintrin_vseteq2(...) HIPINTRIN_CALL(2, vseteq2, __VA_ARGS__)
#endif
#ifndef __vsetne2
#define __vsetne2 hipintrin_vsetne2
#pragma push_macro("__vsetne2")
#define hipintrin_vsetne2(...) HIPINTRIN_CALL(2, vsetne2, __VA_ARGS__)
#endif
#ifndef __vsetges2
#define __vsetges2 hipintrin_vsetges2
#pragma push_macro("__vsetges2")
#define hipintrin_vsetges2(...) HIPINTRIN_CALL(2, vsetges2, __VA_ARGS__)
#endif
#ifndef __vsetgeu2
#define __vsetgeu2 hipintrin_vsetgeu2
#pragma push_macro("__vsetgeu2")
#define hipintrin_vsetgeu2(...) HIPINTRIN_CALL(2, vsetgeu2, __VA_ARGS__)
#endif
#ifndef __vsetgts2
#define __vsetgts2 hipintrin_vsetgts2
#pragma push_macro("__vsetgts2")
#define hipintrin_vsetgts2(...) HIPINTRIN_CALL(2, vsetgts2, __VA_ARGS__)
#endif
#ifndef __vsetgtu2
#define __vsetgtu2 hipintrin_vsetgtu2
#pragma push_macro("__vsetgtu2")
#define hipintrin_vsetgtu2(...) HIPINTRIN_CALL(2, vsetgtu2, __VA_ARGS__)
#endif
#ifndef __vsetles2
#define __vsetles2 hipintrin_vsetles2
#pragma push_macro("__vsetles2")
#define hipintrin_vsetles2(...) HIPINTRIN_CALL(2, vsetles2, __VA_ARGS__)
#endif
#ifndef __vsetleu2
#define __vsetleu2 hipintrin_vsetleu2
#pragma push_macro("__vsetleu2")
#define hipintrin_vsetleu2(...) HIPINTRIN_CALL(2, vsetleu2, __VA_ARGS__)
#endif
#ifndef __vsetlts2
#define __vsetlts2 hipintrin_vsetlts2
#pragma push_macro("__vsetlts2")
#define hipintrin_vsetlts2(...) HIPINTRIN_CALL(2, vsetlts2, __VA_ARGS__)
#endif
#ifndef __vsetltu2
#define __vsetltu2 hipintrin_vsetltu2
#pragma push_macro("__vsetltu2")
#define hipintrin_vsetltu2(...) HIPINTRIN_CALL(2, vsetltu2, __VA_ARGS__)
#endif
#ifndef __vadd4
#define __vadd4 hipintrin_vadd4
#pragma push_macro("__vadd4")
#define hipintrin_vadd4(...) HIPINTRIN_CALL(2, vadd4, __VA_ARGS__)
#endif
#ifndef __vaddss4
#define __vaddss4 hipintrin_vaddss4
#pragma push_macro("__vaddss4")
#define hipintrin_vaddss4(...) HIPINTRIN_CALL(2, vaddss4, __VA_ARGS__)
#endif
#ifndef __vaddus4
#define __vaddus4 hipintrin_vaddus4
#pragma push_macro("__vaddus4")
#define hipintrin_vaddus4(...) HIPINTRIN_CALL(2, vaddus4, __VA_ARGS__)
#endif
#ifndef __vsub4
#define __vsub4 hipintrin_vsub4
#pragma push_macro("__vsub4")
#define hipintrin_vsub4(...) HIPINTRIN_CALL(2, vsub4, __VA_ARGS__)
#endif
#ifndef __vsubss4
#define __vsubss4 hipintrin_vsubss4
#pragma push_macro("__vsubss4")
#define hipintrin_vsubss4(...) HIPINTRIN_CALL(2, vsubss4, __VA_ARGS__)
#endif
#ifndef __vsubus4
#define __vsubus4 hipintrin_vsubus4
#pragma push_macro("__vsubus4")
#define hipintrin_vsubus4(...) HIPINTRIN_CALL(2, vsubus4, __VA_ARGS__)
#endif
#ifndef __vavgs4
#define __vavgs4 hipintrin_vavgs4
#pragma push_macro("__vavgs4")
#define hipintrin_vavgs4(...) HIPINTRIN_CALL(2, vavgs4, __VA_ARGS__)
#endif
#ifndef __vavgu4
#define __vavgu4 hipintrin_vavgu4
#pragma push_macro("__vavgu4")
#define hipintrin_vavgu4(...) HIPINTRIN_CALL(2, vavgu4, __VA_ARGS__)
#endif
#ifndef __vhaddu4
#define __vhaddu4 hipintrin_vhaddu4
#pragma push_macro("__vhaddu4")
#define hipintrin_vhaddu4(...) HIPINTRIN_CALL(2, vhaddu4, __VA_ARGS__)
#endif
#ifndef __vmaxs4
#define __vmaxs4 hipintrin_vmaxs4
#pragma push_macro("__vmaxs4")
#define hipintrin_vmaxs4(...) HIPINTRIN_CALL(2, vmaxs4, __VA_ARGS__)
#endif
#ifndef __vmaxu4
#define __vmaxu4 hipintrin_vmaxu4
#pragma push_macro("__vmaxu4")
#define hipintrin_vmaxu4(...) HIPINTRIN_CALL(2, vmaxu4, __VA_ARGS__)
#endif
#ifndef __vmins4
#define __vmins4 hipintrin_vmins4
#pragma push_macro("__vmins4")
#define hipintrin_vmins4(...) HIPINTRIN_CALL(2, vmins4, __VA_ARGS__)
#endif
#ifndef __vminu4
#define __vminu4 hipintrin_vminu4
#pragma push_macro("__vminu4")
#define hipintrin_vminu4(...) HIPINTRIN_CALL(2, vminu4, __VA_ARGS__)
#endif
#ifndef __vabsdiffs4
#define __vabsdiffs4 hipintrin_vabsdiffs4
#pragma push_macro("__vabsdiffs4")
#define hipintrin_vabsdiffs4(...) HIPINTRIN_CALL(2, vabsdiffs4, __VA_ARGS__)
#endif
#ifndef __vabsdiffu4
#define __vabsdiffu4 hipintrin_vabsdiffu4
#pragma push_macro("__vabsdiffu4")
#define hipintrin_vabsdiffu4(...) HIPINTRIN_CALL(2, vabsdiffu4, __VA_ARGS__)
#endif
#ifndef __vsads4
#define __vsads4 hipintrin_vsads4
#pragma push_macro("__vsads4")
#define hipintrin_vsads4(...) HIPINTRIN_CALL(2, vsads4, __VA_ARGS__)
#endif
#ifndef __vsadu4
#define __vsadu4 hipintrin_vsadu4
#pragma push_macro("__vsadu4")
#define hipintrin_vsadu4(...) HIPINTRIN_CALL(2, vsadu4, __VA_ARGS__)
#endif
#ifndef __vcmpeq4
#define __vcmpeq4 hipintrin_vcmpeq4
#pragma push_macro("__vcmpeq4")
#define hipintrin_vcmpeq4(...) HIPINTRIN_CALL(2, vcmpeq4, __VA_ARGS__)
#endif
#ifndef __vcmpne4
#define __vcmpne4 hipintrin_vcmpne4
#pragma push_macro("__vcmpne4")
#define hipintrin_vcmpne4(...) HIPINTRIN_CALL(2, vcmpne4, __VA_ARGS__)
#endif
#ifndef __vcmpges4
#define __vcmpges4 hipintrin_vcmpges4
#pragma push_macro("__vcmpges4")
#define hipintrin_vcmpges4(...) HIPINTRIN_CALL(2, vcmpges4, __VA_ARGS__)
#endif
#ifndef __vcmpgeu4
#define __vcmpgeu4 hipintrin_vcmpgeu4
#pragma push_macro("__vcmpgeu4")
#define hipintrin_vcmpgeu4(...) HIPINTRIN_CALL(2, vcmpgeu4, __VA_ARGS__)
#endif
#ifndef __vcmpgts4
#define __vcmpgts4 hipintrin_vcmpgts4
#pragma push_macro("__vcmpgts4")
#define hipintrin_vcmpgts4(...) HIPINTRIN_CALL(2, vcmpgts4, __VA_ARGS__)
#endif
#ifndef __vcmpgtu4
#define __vcmpgtu4 hipintrin_vcmpgtu4
#pragma push_macro("__vcmpgtu4")
#define hipintrin_vcmpgtu4(...) HIPINTRIN_CALL(2, vcmpgtu4, __VA_ARGS__)
#endif
#ifndef __vcmples4
#define __vcmples4 hipintrin_vcmples4
#pragma push_macro("__vcmples4")
#define hipintrin_vcmples4(...) HIPINTRIN_CALL(2, vcmples4, __VA_ARGS__)
#endif
#ifndef __vcmpleu4
#define __vcmpleu4 hipintrin_vcmpleu4
#pragma push_macro("__vcmpleu4")
#define hipintrin_vcmpleu4(...) HIPINTRIN_CALL(2, vcmpleu4, __VA_ARGS__)
#endif
#ifndef __vcmplts4
#define __vcmplts4 hipintrin_vcmplts4
#pragma push_macro("__vcmplts4")
#define hipintrin_vcmplts4(...) HIPINTRIN_CALL(2, vcmplts4, __VA_ARGS__)
#endif
#ifndef __vcmpltu4
#define __vcmpltu4 hipintrin_vcmpltu4
#pragma push_macro("__vcmpltu4")
#define hipintrin_vcmpltu4(...) HIPINTRIN_CALL(2, vcmpltu4, __VA_ARGS__)
#endif
#ifndef __vseteq4
#define __vseteq4 hipintrin_vseteq4
#pragma push_macro("__vseteq4")
#define hipintrin_vseteq4(...) HIPINTRIN_CALL(2, vseteq4, __VA_ARGS__)
#endif
#ifndef __vsetne4
#define __vsetne4 hipintrin_vsetne4
#pragma push_macro("__vsetne4")
#define hipintrin_vsetne4(...) HIPINTRIN_CALL(2, vsetne4, __VA_ARGS__)
#endif
#ifndef __vsetges4
#define __vsetges4 hipintrin_vsetges4
#pragma push_macro("__vsetges4")
#define hipintrin_vsetges4(...) HIPINTRIN_CALL(2, vsetges4, __VA_ARGS__)
#endif
#ifndef __vsetgeu4
#define __vsetgeu4 hipintrin_vsetgeu4
#pragma push_macro("__vsetgeu4")
#define hipintrin_vsetgeu4(...) HIPINTRIN_CALL(2, vsetgeu4, __VA_ARGS__)
#endif
#ifndef __vsetgts4
#define __vsetgts4 hipintrin_vsetgts4
#pragma push_macro("__vsetgts4")
#define hipintrin_vsetgts4(...) HIPINTRIN_CALL(2, vsetgts4, __VA_ARGS__)
#endif
#ifndef __vsetgtu4
#define __vsetgtu4 hipintrin_vsetgtu4
#pragma push_macro("__vsetgtu4")
#define hipintrin_vsetgtu4(...) HIPINTRIN_CALL(2, vsetgtu4, __VA_ARGS__)
#endif
#ifndef __vsetles4
#define __vsetles4 hipintrin_vsetles4
#pragma push_macro("__vsetles4")
#define hipintrin_vsetles4(...) HIPINTRIN_CALL(2, vsetles4, __VA_ARGS__)
#endif
#ifndef __vsetleu4
#define __vsetleu4 hipintrin_vsetleu4
#pragma push_macro("__vsetleu4")
#define hipintrin_vsetleu4(...) HIPINTRIN_CALL(2, vsetleu4, __VA_ARGS__)
#endif
#ifndef __vsetlts4
#define __vsetlts4 hipintrin_vsetlts4
#pragma push_macro("__vsetlts4")
#define hipintrin_vsetlts4(...) HIPINTRIN_CALL(2, vsetlts4, __VA_ARGS__)
#endif
#ifndef __vsetltu4
#define __vsetltu4 hipintrin_vsetltu4
#pragma push_macro("__vsetltu4")
#define hipintrin_vsetltu4(...) HIPINTRIN_CALL(2, vsetltu4, __VA_ARGS__)
#endif
#endif
