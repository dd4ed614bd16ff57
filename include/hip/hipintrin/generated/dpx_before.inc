// What the declarations of dpx.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"

#if !HIPINTRIN_DEVICE_PASS
namespace hipintrin {
namespace portable {
int vimax_s32_relu(int a, int b) HIPINTRIN_PORTABLE_SYMBOL(vimax_s32_relu, ByAll);
unsigned vimax_s16x2_relu(unsigned a, unsigned b) HIPINTRIN_PORTABLE_SYMBOL(vimax_s16x2_relu, ByAll);
int vimax3_s32(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s32, ByAll);
int vimax3_s32_relu(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s32_relu, ByAll);
unsigned vimax3_u32(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_u32, ByAll);
unsigned vimax3_s16x2(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s16x2, ByAll);
unsigned vimax3_s16x2_relu(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s16x2_relu, ByAll);
unsigned vimax3_u16x2(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_u16x2, ByAll);
int viaddmax_s32(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s32, ByAll);
int viaddmax_s32_relu(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s32_relu, ByAll);
unsigned viaddmax_u32(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_u32, ByAll);
unsigned viaddmax_s16x2(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s16x2, ByAll);
unsigned viaddmax_s16x2_relu(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s16x2_relu, ByAll);
unsigned viaddmax_u16x2(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_u16x2, ByAll);
int vibmax_s32(int a, int b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_s32, ByAll);
unsigned vibmax_u32(unsigned a, unsigned b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_u32, ByAll);
unsigned vibmax_s16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_s16x2, ByAll);
unsigned vibmax_u16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_u16x2, ByAll);
int vimin_s32_relu(int a, int b) HIPINTRIN_PORTABLE_SYMBOL(vimin_s32_relu, ByAll);
unsigned vimin_s16x2_relu(unsigned a, unsigned b) HIPINTRIN_PORTABLE_SYMBOL(vimin_s16x2_relu, ByAll);
int vimin3_s32(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s32, ByAll);
int vimin3_s32_relu(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s32_relu, ByAll);
unsigned vimin3_u32(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_u32, ByAll);
unsigned vimin3_s16x2(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s16x2, ByAll);
unsigned vimin3_s16x2_relu(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s16x2_relu, ByAll);
unsigned vimin3_u16x2(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_u16x2, ByAll);
int viaddmin_s32(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s32, ByAll);
int viaddmin_s32_relu(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s32_relu, ByAll);
unsigned viaddmin_u32(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_u32, ByAll);
unsigned viaddmin_s16x2(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s16x2, ByAll);
unsigned viaddmin_s16x2_relu(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s16x2_relu, ByAll);
unsigned viaddmin_u16x2(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_u16x2, ByAll);
int vibmin_s32(int a, int b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_s32, ByAll);
unsigned vibmin_u32(unsigned a, unsigned b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_u32, ByAll);
unsigned vibmin_s16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_s16x2, ByAll);
unsigned vibmin_u16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_u16x2, ByAll);
} // namespace portable
} // namespace hipintrin
#include "../portable/dpx.h"
#endif

#if !defined(HIPINTRIN_NO_DPX)
#ifndef __vimax_s32_relu
#define __vimax_s32_relu hipintrin_vimax_s32_relu
#pragma push_macro("__vimax_s32_relu")
#define hipintrin_vimax_s32_relu(...) HIPINTRIN_CALL(2, vimax_s32_relu, __VA_ARGS__)
#endif
#ifndef __vimax_s16x2_relu
#define __vimax_s16x2_relu hipintrin_vimax_s16x2_relu
#pragma push_macro("__vimax_s16x2_relu")
#define hipintrin_vimax_s16x2_relu(...) HIPINTRIN_CALL(2, vimax_s16x2_relu, __VA_ARGS__)
#endif
#ifndef __vimax3_s32
#define __vimax3_s32 hipintrin_vimax3_s32
#pragma push_macro("__vimax3_s32")
#define hipintrin_vimax3_s32(...) HIPINTRIN_CALL(3, vimax3_s32, __VA_ARGS__)
#endif
#ifndef __vimax3_s32_relu
#define __vimax3_s32_relu hipintrin_vimax3_s32_relu
#pragma push_macro("__vimax3_s32_relu")
#define hipintrin_vimax3_s32_relu(...) HIPINTRIN_CALL(3, vimax3_s32_relu, __VA_ARGS__)
#endif
#ifndef __vimax3_u32
#define __vimax3_u32 hipintrin_vimax3_u32
#pragma push_macro("__vimax3_u32")
#define hipintrin_vimax3_u32(...) HIPINTRIN_CALL(3, vimax3_u32, __VA_ARGS__)
#endif
#ifndef __vimax3_s16x2
#define __vimax3_s16x2 hipintrin_vimax3_s16x2
#pragma push_macro("__vimax3_s16x2")
#define hipintrin_vimax3_s16x2(...) HIPINTRIN_CALL(3, vimax3_s16x2, __VA_ARGS__)
#endif
#ifndef __vimax3_s16x2_relu
#define __vimax3_s16x2_relu hipintrin_vimax3_s16x2_relu
#pragma push_macro("__vimax3_s16x2_relu")
#define hipintrin_vimax3_s16x2_relu(...) HIPINTRIN_CALL(3, vimax3_s16x2_relu, __VA_ARGS__)
#endif
#ifndef __vimax3_u16x2
#define __vimax3_u16x2 hipintrin_vimax3_u16x2
#pragma push_macro("__vimax3_u16x2")
#define hipintrin_vimax3_u16x2(...) HIPINTRIN_CALL(3, vimax3_u16x2, __VA_ARGS__)
#endif
#ifndef __viaddmax_s32
#define __viaddmax_s32 hipintrin_viaddmax_s32
#pragma push_macro("__viaddmax_s32")
#define hipintrin_viaddmax_s32(...) HIPINTRIN_CALL(3, viaddmax_s32, __VA_ARGS__)
#endif
#ifndef __viaddmax_s32_relu
#define __viaddmax_s32_relu hipintrin_viaddmax_s32_relu
#pragma push_macro("__viaddmax_s32_relu")
#define hipintrin_viaddmax_s32_relu(...) HIPINTRIN_CALL(3, viaddmax_s32_relu, __VA_ARGS__)
#endif
#ifndef __viaddmax_u32
#define __viaddmax_u32 hipintrin_viaddmax_u32
#pragma push_macro("__viaddmax_u32")
#define hipintrin_viaddmax_u32(...) HIPINTRIN_CALL(3, viaddmax_u32, __VA_ARGS__)
#endif
#ifndef __viaddmax_s16x2
#define __viaddmax_s16x2 hipintrin_viaddmax_s16x2
#pragma push_macro("__viaddmax_s16x2")
#define hipintrin_viaddmax_s16x2(...) HIPINTRIN_CALL(3, viaddmax_s16x2, __VA_ARGS__)
#endif
#ifndef __viaddmax_s16x2_relu
#define __viaddmax_s16x2_relu hipintrin_viaddmax_s16x2_relu
#pragma push_macro("__viaddmax_s16x2_relu")
#define hipintrin_viaddmax_s16x2_relu(...) HIPINTRIN_CALL(3, viaddmax_s16x2_relu, __VA_ARGS__)
#endif
#ifndef __viaddmax_u16x2
#define __viaddmax_u16x2 hipintrin_viaddmax_u16x2
#pragma push_macro("__viaddmax_u16x2")
#define hipintrin_viaddmax_u16x2(...) HIPINTRIN_CALL(3, viaddmax_u16x2, __VA_ARGS__)
#endif
#ifndef __vibmax_s32
#define __vibmax_s32 hipintrin_vibmax_s32
#pragma push_macro("__vibmax_s32")
#define hipintrin_vibmax_s32(...) HIPINTRIN_CALL(3, vibmax_s32, __VA_ARGS__)
#endif
#ifndef __vibmax_u32
#define __vibmax_u32 hipintrin_vibmax_u32
#pragma push_macro("__vibmax_u32")
#define hipintrin_vibmax_u32(...) HIPINTRIN_CALL(3, vibmax_u32, __VA_ARGS__)
#endif
#ifndef __vibmax_s16x2
#define __vibmax_s16x2 hipintrin_vibmax_s16x2
#pragma push_macro("__vibmax_s16x2")
#define hipintrin_vibmax_s16x2(...) HIPINTRIN_CALL(4, vibmax_s16x2, __VA_ARGS__)
#endif
#ifndef __vibmax_u16x2
#define __vibmax_u16x2 hipintrin_vibmax_u16x2
#pragma push_macro("__vibmax_u16x2")
#define hipintrin_vibmax_u16x2(...) HIPINTRIN_CALL(4, vibmax_u16x2, __VA_ARGS__)
#endif
#ifndef __vimin_s32_relu
#define __vimin_s32_relu hipintrin_vimin_s32_relu
#pragma push_macro("__vimin_s32_relu")
#define hipintrin_vimin_s32_relu(...) HIPINTRIN_CALL(2, vimin_s32_relu, __VA_ARGS__)
#endif
#ifndef __vimin_s16x2_relu
#define __vimin_s16x2_relu hipintrin_vimin_s16x2_relu
#pragma push_macro("__vimin_s16x2_relu")
#define hipintrin_vimin_s16x2_relu(...) HIPINTRIN_CALL(2, vimin_s16x2_relu, __VA_ARGS__)
#endif
#ifndef __vimin3_s32
#define __vimin3_s32 hipintrin_vimin3_s32
#pragma push_macro("__vimin3_s32")
#define hipintrin_vimin3_s32(...) HIPINTRIN_CALL(3, vimin3_s32, __VA_ARGS__)
#endif
#ifndef __vimin3_s32_relu
#define __vimin3_s32_relu hipintrin_vimin3_s32_relu
#pragma push_macro("__vimin3_s32_relu")
#define hipintrin_vimin3_s32_relu(...) HIPINTRIN_CALL(3, vimin3_s32_relu, __VA_ARGS__)
#endif
#ifndef __vimin3_u32
#define __vimin3_u32 hipintrin_vimin3_u32
#pragma push_macro("__vimin3_u32")
#define hipintrin_vimin3_u32(...) HIPINTRIN_CALL(3, vimin3_u32, __VA_ARGS__)
#endif
#ifndef __vimin3_s16x2
#define __vimin3_s16x2 hipintrin_vimin3_s16x2
#pragma push_macro("__vimin3_s16x2")
#define hipintrin_vimin3_s16x2(...) HIPINTRIN_CALL(3, vimin3_s16x2, __VA_ARGS__)
#endif
#ifndef __vimin3_s16x2_relu
#define __vimin3_s16x2_relu hipintrin_vimin3_s16x2_relu
#pragma push_macro("__vimin3_s16x2_relu")
#define hipintrin_vimin3_s16x2_relu(...) HIPINTRIN_CALL(3, vimin3_s16x2_relu, __VA_ARGS__)
#endif
#ifndef __vimin3_u16x2
#define __vimin3_u16x2 hipintrin_vimin3_u16x2
#pragma push_macro("__vimin3_u16x2")
#define hipintrin_vimin3_u16x2(...) HIPINTRIN_CALL(3, vimin3_u16x2, __VA_ARGS__)
#endif
#ifndef __viaddmin_s32
#define __viaddmin_s32 hipintrin_viaddmin_s32
#pragma push_macro("__viaddmin_s32")
#define hipintrin_viaddmin_s32(...) HIPINTRIN_CALL(3, viaddmin_s32, __VA_ARGS__)
#endif
#ifndef __viaddmin_s32_relu
#define __viaddmin_s32_relu hipintrin_viaddmin_s32_relu
#pragma push_macro("__viaddmin_s32_relu")
#define hipintrin_viaddmin_s32_relu(...) HIPINTRIN_CALL(3, viaddmin_s32_relu, __VA_ARGS__)
#endif
#ifndef __viaddmin_u32
#define __viaddmin_u32 hipintrin_viaddmin_u32
#pragma push_macro("__viaddmin_u32")
#define hipintrin_viaddmin_u32(...) HIPINTRIN_CALL(3, viaddmin_u32, __VA_ARGS__)
#endif
#ifndef __viaddmin_s16x2
#define __viaddmin_s16x2 hipintrin_viaddmin_s16x2
#pragma push_macro("__viaddmin_s16x2")
#define hipintrin_viaddmin_s16x2(...) HIPINTRIN_CALL(3, viaddmin_s16x2, __VA_ARGS__)
#endif
#ifndef __viaddmin_s16x2_relu
#define __viaddmin_s16x2_relu hipintrin_viaddmin_s16x2_relu
#pragma push_macro("__viaddmin_s16x2_relu")
#define hipintrin_viaddmin_s16x2_relu(...) HIPINTRIN_CALL(3, viaddmin_s16x2_relu, __VA_ARGS__)
#endif
#ifndef __viaddmin_u16x2
#define __viaddmin_u16x2 hipintrin_viaddmin_u16x2
#pragma push_macro("__viaddmin_u16x2")
#define hipintrin_viaddmin_u16x2(...) HIPINTRIN_CALL(3, viaddmin_u16x2, __VA_ARGS__)
#endif
#ifndef __vibmin_s32
#define __vibmin_s32 hipintrin_vibmin_s32
#pragma push_macro("__vibmin_s32")
#define hipintrin_vibmin_s32(...) HIPINTRIN_CALL(3, vibmin_s32, __VA_ARGS__)
#endif
#ifndef __vibmin_u32
#define __vibmin_u32 hipintrin_vibmin_u32
#pragma push_macro("__vibmin_u32")
#define hipintrin_vibmin_u32(...) HIPINTRIN_CALL(3, vibmin_u32, __VA_ARGS__)
#endif
#ifndef __vibmin_s16x2
#define __vibmin_s16x2 hipintrin_vibmin_s16x2
#pragma push_macro("__vibmin_s16x2")
#define hipintrin_vibmin_s16x2(...) HIPINTRIN_CALL(4, vibmin_s16x2, __VA_ARGS__)
#endif
#ifndef __vibmin_u16x2
#define __vibmin_u16x2 hipintrin_vibmin_u16x2
#pragma push_macro("__vibmin_u16x2")
#define hipintrin_vibmin_u16x2(...) HIPINTRIN_CALL(4, vibmin_u16x2, __VA_ARGS__)
#endif
#endif
