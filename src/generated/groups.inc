// The bodies of each group.
// Written by tools/generate from catalogue/.

#include "cast/casts.h"

#include "conversion/double_to_float.h"
#include "conversion/float_to_any_integer.h"
#include "conversion/float_to_integer.h"
#include "conversion/float_to_narrow_integer.h"
#include "conversion/integer_to_float.h"

#include "integer/bits.h"
#include "integer/integer_arithmetic.h"

#include "arithmetic/division.h"
#include "arithmetic/multiply_add.h"
#include "arithmetic/square_root.h"

#include "simd/packed_bytes.h"
#include "simd/packed_halves.h"

#include <hip/hipintrin/portable/dpx.h>
namespace hipintrin {
int entry::__vimax_s32_relu(int a, int b) { return portable::vimax_s32_relu(a, b); }
unsigned entry::__vimax_s16x2_relu(unsigned a, unsigned b) { return portable::vimax_s16x2_relu(a, b); }
int entry::__vimax3_s32(int a, int b, int c) { return portable::vimax3_s32(a, b, c); }
int entry::__vimax3_s32_relu(int a, int b, int c) { return portable::vimax3_s32_relu(a, b, c); }
unsigned entry::__vimax3_u32(unsigned a, unsigned b, unsigned c) { return portable::vimax3_u32(a, b, c); }
unsigned entry::__vimax3_s16x2(unsigned a, unsigned b, unsigned c) { return portable::vimax3_s16x2(a, b, c); }
unsigned entry::__vimax3_s16x2_relu(unsigned a, unsigned b, unsigned c) { return portable::vimax3_s16x2_relu(a, b, c); }
unsigned entry::__vimax3_u16x2(unsigned a, unsigned b, unsigned c) { return portable::vimax3_u16x2(a, b, c); }
int entry::__viaddmax_s32(int a, int b, int c) { return portable::viaddmax_s32(a, b, c); }
int entry::__viaddmax_s32_relu(int a, int b, int c) { return portable::viaddmax_s32_relu(a, b, c); }
unsigned entry::__viaddmax_u32(unsigned a, unsigned b, unsigned c) { return portable::viaddmax_u32(a, b, c); }
unsigned entry::__viaddmax_s16x2(unsigned a, unsigned b, unsigned c) { return portable::viaddmax_s16x2(a, b, c); }
unsigned entry::__viaddmax_s16x2_relu(unsigned a, unsigned b, unsigned c) { return portable::viaddmax_s16x2_relu(a, b, c); }
unsigned entry::__viaddmax_u16x2(unsigned a, unsigned b, unsigned c) { return portable::viaddmax_u16x2(a, b, c); }
int entry::__vibmax_s32(int a, int b, bool* is_a) { return portable::vibmax_s32(a, b, is_a); }
unsigned entry::__vibmax_u32(unsigned a, unsigned b, bool* is_a) { return portable::vibmax_u32(a, b, is_a); }
unsigned entry::__vibmax_s16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) { return portable::vibmax_s16x2(a, b, high_is_a, low_is_a); }
unsigned entry::__vibmax_u16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) { return portable::vibmax_u16x2(a, b, high_is_a, low_is_a); }
int entry::__vimin_s32_relu(int a, int b) { return portable::vimin_s32_relu(a, b); }
unsigned entry::__vimin_s16x2_relu(unsigned a, unsigned b) { return portable::vimin_s16x2_relu(a, b); }
int entry::__vimin3_s32(int a, int b, int c) { return portable::vimin3_s32(a, b, c); }
int entry::__vimin3_s32_relu(int a, int b, int c) { return portable::vimin3_s32_relu(a, b, c); }
unsigned entry::__vimin3_u32(unsigned a, unsigned b, unsigned c) { return portable::vimin3_u32(a, b, c); }
unsigned entry::__vimin3_s16x2(unsigned a, unsigned b, unsigned c) { return portable::vimin3_s16x2(a, b, c); }
unsigned entry::__vimin3_s16x2_relu(unsigned a, unsigned b, unsigned c) { return portable::vimin3_s16x2_relu(a, b, c); }
unsigned entry::__vimin3_u16x2(unsigned a, unsigned b, unsigned c) { return portable::vimin3_u16x2(a, b, c); }
int entry::__viaddmin_s32(int a, int b, int c) { return portable::viaddmin_s32(a, b, c); }
int entry::__viaddmin_s32_relu(int a, int b, int c) { return portable::viaddmin_s32_relu(a, b, c); }
unsigned entry::__viaddmin_u32(unsigned a, unsigned b, unsigned c) { return portable::viaddmin_u32(a, b, c); }
unsigned entry::__viaddmin_s16x2(unsigned a, unsigned b, unsigned c) { return portable::viaddmin_s16x2(a, b, c); }
unsigned entry::__viaddmin_s16x2_relu(unsigned a, unsigned b, unsigned c) { return portable::viaddmin_s16x2_relu(a, b, c); }
unsigned entry::__viaddmin_u16x2(unsigned a, unsigned b, unsigned c) { return portable::viaddmin_u16x2(a, b, c); }
int entry::__vibmin_s32(int a, int b, bool* is_a) { return portable::vibmin_s32(a, b, is_a); }
unsigned entry::__vibmin_u32(unsigned a, unsigned b, bool* is_a) { return portable::vibmin_u32(a, b, is_a); }
unsigned entry::__vibmin_s16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) { return portable::vibmin_s16x2(a, b, high_is_a, low_is_a); }
unsigned entry::__vibmin_u16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) { return portable::vibmin_u16x2(a, b, high_is_a, low_is_a); }
} // namespace hipintrin

#include "dot/dot_products.h"

#include "half/conversions.h"

#include "bfloat16/conversions.h"

#include "fast_math/approximations.h"

#if !defined(HIPINTRIN_UNSUFFIXED)
#include "system/control.h"
#include "system/memory_access.h"
#endif

#if !defined(HIPINTRIN_UNSUFFIXED)
#include "warp/mask_check.h"
#include "warp/match.h"
#include "warp/patterns.h"
#include "warp/reduce.h"
#include "warp/shuffle.h"
#include "warp/vote.h"
#include "warp/warp.h"
#endif
