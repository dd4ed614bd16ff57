// What the declarations of fast_math.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"

#if !defined(HIPINTRIN_NO_FAST_MATH)
#ifndef __fdividef
#define __fdividef hipintrin_fdividef
#pragma push_macro("__fdividef")
#endif
#ifndef __expf
#define __expf hipintrin_expf
#pragma push_macro("__expf")
#endif
#ifndef __exp10f
#define __exp10f hipintrin_exp10f
#pragma push_macro("__exp10f")
#endif
#ifndef __log2f
#define __log2f hipintrin_log2f
#pragma push_macro("__log2f")
#endif
#ifndef __tanhf
#define __tanhf hipintrin_tanhf
#pragma push_macro("__tanhf")
#endif
#endif
