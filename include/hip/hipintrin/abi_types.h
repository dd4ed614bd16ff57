// The catalogue's class types as the bitcode takes them: plain types with the same bits, and the
// first member lowest. The amdgcn calling convention passes both alike, but for bfloat162, which
// bfloat162.h adapts.
#pragma once

typedef unsigned hipintrin_char4;
typedef unsigned hipintrin_uchar4;
typedef unsigned hipintrin_short2;
typedef unsigned hipintrin_ushort2;
typedef struct {
  float x, y;
} hipintrin_float2;
typedef unsigned short hipintrin_half;
typedef unsigned hipintrin_half2;
typedef unsigned short hipintrin_bfloat16;
typedef unsigned hipintrin_bfloat162;
