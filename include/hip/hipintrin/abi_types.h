// Class types as the bitcode takes them: plain types with the same bits.
// Written by tools/generate from catalogue/.

#pragma once

typedef unsigned short hipintrin_bfloat16;
typedef unsigned hipintrin_bfloat162;
typedef unsigned hipintrin_char4;
typedef struct {
  float x, y;
} hipintrin_float2;
typedef unsigned short hipintrin_half;
typedef unsigned hipintrin_half2;
typedef unsigned hipintrin_short2;
typedef unsigned hipintrin_uchar4;
typedef unsigned __attribute__((ext_vector_type(4))) hipintrin_uint4;
typedef unsigned hipintrin_ushort2;
