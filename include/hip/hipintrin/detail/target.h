// What is being compiled for. hipintrin.bc holds every ISA, told apart by a suffix of each symbol.
// The version is in it too, so that a header never binds to another release's bitcode.
#pragma once

#include "../version.h"

// HIP's host pass defines __AMDGCN__ too, and even __HIP_DEVICE_COMPILE__ once a project defines
// __CUDA_ARCH__. It names no processor.
#if defined(__AMDGCN__) &&                                                                         \
    (!defined(__HIP__) || defined(__amdgcn_processor__) || defined(__SPIRV__))
#define HIPINTRIN_DEVICE_PASS 1
#else
#define HIPINTRIN_DEVICE_PASS 0
#endif

#if HIPINTRIN_DEVICE_PASS && (defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)) &&   \
    !__has_builtin(__builtin_amdgcn_ballot_w32)
#define HIPINTRIN_UNSUPPORTED "hipintrin supports RDNA in wave32 only: remove -mwavefrontsize64"
#endif

#include "../generated/isa.inc"

#if HIPINTRIN_DEVICE_PASS && HIPINTRIN_ISA == 0 && !defined(HIPINTRIN_UNSUPPORTED)
#define HIPINTRIN_UNSUPPORTED                                                                      \
  "hipintrin does not support this target: give --offload-arch a gfx9, gfx10, gfx110x, gfx115x "   \
  "or gfx120x, or guard the call with #if HIPINTRIN_SUPPORTED"
#endif

// On any other target the header compiles, and each call is an error.
#ifdef HIPINTRIN_UNSUPPORTED
#define HIPINTRIN_SUPPORTED 0
#else
#define HIPINTRIN_SUPPORTED 1
#endif

// The host pass has no wave size, and takes the one that rules out nothing.
#ifndef HIPINTRIN_WAVE_SIZE
#define HIPINTRIN_WAVE_SIZE 32
#endif

// It reloads registers after a divergent branch before it switches lanes back on, in OCML too.
#if HIPINTRIN_DEVICE_PASS && __clang_major__ < 18 && !defined(__OPTIMIZE__)
#error "clang 17 miscompiles device libraries at -O0: add -O1, or use a later ROCm"
#endif
