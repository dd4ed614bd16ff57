// Maps the processor being compiled for to its ISA family, and names that family's symbols.
#pragma once

#include "version.h"

// HIP's host pass defines __AMDGCN__ too, and even __HIP_DEVICE_COMPILE__ once a project defines
// __CUDA_ARCH__. It names no processor.
#if defined(__AMDGCN__) &&                                                                         \
    (!defined(__HIP__) || defined(__amdgcn_processor__) || defined(__SPIRV__))
#define HIPINTRIN_DEVICE_PASS 1
#else
#define HIPINTRIN_DEVICE_PASS 0
#endif

// A family is named after its least capable member.
#if !HIPINTRIN_DEVICE_PASS
#define HIPINTRIN_ISA host
#elif (defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)) &&                          \
    !__has_builtin(__builtin_amdgcn_ballot_w32)
#define HIPINTRIN_ISA wave64
#define HIPINTRIN_UNSUPPORTED "hipintrin supports RDNA in wave32 only: remove -mwavefrontsize64"
#elif defined(__gfx900__) || defined(__gfx902__) || defined(__gfx904__) || defined(__gfx909__) ||  \
    defined(__gfx90c__) || defined(__gfx9_generic__)
#define HIPINTRIN_ISA gfx900
#elif defined(__gfx906__) || defined(__gfx908__)
#define HIPINTRIN_ISA gfx906
#elif defined(__gfx90a__)
#define HIPINTRIN_ISA gfx90a
#elif defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__) ||                         \
    defined(__gfx9_4_generic__)
#define HIPINTRIN_ISA gfx942
#elif defined(__gfx950__)
#define HIPINTRIN_ISA gfx950
#elif defined(__gfx1010__) || defined(__gfx1011__) || defined(__gfx1012__) ||                      \
    defined(__gfx1013__) || defined(__gfx10_1_generic__)
#define HIPINTRIN_ISA gfx1010
#elif defined(__gfx1030__) || defined(__gfx1031__) || defined(__gfx1032__) ||                      \
    defined(__gfx1033__) || defined(__gfx1034__) || defined(__gfx1035__) ||                        \
    defined(__gfx1036__) || defined(__gfx10_3_generic__)
#define HIPINTRIN_ISA gfx1030
#elif defined(__gfx1100__) || defined(__gfx1101__) || defined(__gfx1102__) ||                      \
    defined(__gfx1103__) || defined(__gfx1150__) || defined(__gfx1151__) ||                        \
    defined(__gfx1152__) || defined(__gfx1153__) || defined(__gfx1154__) ||                        \
    defined(__gfx11_generic__)
#define HIPINTRIN_ISA gfx1100
#elif defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)
#define HIPINTRIN_ISA gfx1200
#else
#define HIPINTRIN_ISA unsupported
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
#if defined(__GFX9__)
#define HIPINTRIN_WAVE_SIZE 64
#else
#define HIPINTRIN_WAVE_SIZE 32
#endif

// It reloads registers after a divergent branch before it switches lanes back on, in OCML too.
#if HIPINTRIN_DEVICE_PASS && __clang_major__ < 18 && !defined(__OPTIMIZE__)
#error "clang 17 miscompiles device libraries at -O0: add -O1, or use a later ROCm"
#endif

#define HIPINTRIN_QUOTE_TOKENS(text) #text
#define HIPINTRIN_QUOTE(text) HIPINTRIN_QUOTE_TOKENS(text)

// hipintrin.bc holds every family, told apart by suffix. The version is in it too, so that a header
// never binds to another release's bitcode.
#define HIPINTRIN_SYMBOL_SUFFIX HIPINTRIN_QUOTE(.HIPINTRIN_ISA.HIPINTRIN_VERSION)
