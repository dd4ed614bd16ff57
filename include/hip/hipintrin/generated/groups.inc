// Each group, unless a late header will declare it when it is wanted.
// Written by tools/generate from catalogue/.

#include "../cast.h"
#include "../conversion.h"
#include "../integer.h"
#include "../arithmetic.h"
#include "../simd.h"
#include "../dpx.h"
#include "../dot.h"
#include "../fast_math.h"
#include "../system.h"
#include "../warp.h"

#if !defined(HIPINTRIN_HAS_LATE_HEADERS) || defined(HIPINTRIN_WANTS_HALF) || defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H)
#include "../half.h"
#endif

#if !defined(HIPINTRIN_HAS_LATE_HEADERS) || defined(HIPINTRIN_WANTS_BFLOAT16) || defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_)
#include "../bfloat16.h"
#endif
