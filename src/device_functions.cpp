// The unit that is compiled to bitcode, once for each ISA family. Each header below defines the
// entry points of one group of intrinsics.

// Only the caller knows which arguments are constant, so everything is inlined into it. Nor may a
// helper outlive inlining: it has no suffix, and one family's copy would serve them all.
#pragma clang attribute push(__attribute__((always_inline)), apply_to = function)

#include "bfloat16.h"
#include "bits.h"
#include "casts.h"
#include "division.h"
#include "dot_products.h"
#include "double_to_float.h"
#include "dpx.h"
#include "fast_math.h"
#include "float_to_integer.h"
#include "float_to_narrow_integer.h"
#include "half.h"
#include "integer_arithmetic.h"
#include "integer_to_float.h"
#include "multiply_add.h"
#include "packed_bytes.h"
#include "packed_halves.h"
#include "square_root.h"

// These are not part of the C ABI.
#ifndef HIPINTRIN_UNSUFFIXED
#include "memory_access.h"
#include "system.h"
#include "warp/mask_check.h"
#include "warp/match.h"
#include "warp/reduce.h"
#include "warp/shuffle.h"
#include "warp/vote.h"
#endif

#pragma clang attribute pop
