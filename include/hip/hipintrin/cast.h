// Casts. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/cast_before.inc"

namespace hipintrin {

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// The bits of x, as the other type.
__device__ int(__float_as_int)(float x) HIPINTRIN_SYMBOL(float_as_int, ByAll);

/// The bits of x, as the other type.
__device__ unsigned(__float_as_uint)(float x) HIPINTRIN_SYMBOL(float_as_uint, ByAll);

/// The bits of x, as the other type.
__device__ float(__int_as_float)(int x) HIPINTRIN_SYMBOL(int_as_float, ByAll);

/// The bits of x, as the other type.
__device__ float(__uint_as_float)(unsigned x) HIPINTRIN_SYMBOL(uint_as_float, ByAll);

/// The bits of x, as the other type.
__device__ long long(__double_as_longlong)(double x) HIPINTRIN_SYMBOL(double_as_longlong, ByAll);

/// The bits of x, as the other type.
__device__ double(__longlong_as_double)(long long x) HIPINTRIN_SYMBOL(longlong_as_double, ByAll);

/// The high 32 bits of x.
__device__ int(__double2hiint)(double x) HIPINTRIN_SYMBOL(double2hiint, ByAll);

/// The low 32 bits of x.
__device__ int(__double2loint)(double x) HIPINTRIN_SYMBOL(double2loint, ByAll);

/// The double with these two halves.
__device__ double(__hiloint2double)(int high, int low) HIPINTRIN_SYMBOL(hiloint2double, ByAll);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/cast_after.inc"
