// The bodies of the DPX functions, for the bitcode and for the host.
#pragma once

#include "dpx_lanes.h"

namespace hipintrin {
namespace portable {

inline int vimax_s32_relu(int a, int b) { return dpx::relu<int>(dpx::highest<int>(a, b)); }
inline unsigned vimax_s16x2_relu(unsigned a, unsigned b) {
  return dpx::relu<dpx::Shorts>(dpx::highest<dpx::Shorts>(a, b));
}
inline int vimax3_s32(int a, int b, int c) { return dpx::highest<int>(dpx::highest<int>(a, b), c); }
inline int vimax3_s32_relu(int a, int b, int c) {
  return dpx::relu<int>(dpx::highest<int>(dpx::highest<int>(a, b), c));
}
inline unsigned vimax3_u32(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<unsigned>(dpx::highest<unsigned>(a, b), c);
}
inline unsigned vimax3_s16x2(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<dpx::Shorts>(dpx::highest<dpx::Shorts>(a, b), c);
}
inline unsigned vimax3_s16x2_relu(unsigned a, unsigned b, unsigned c) {
  return dpx::relu<dpx::Shorts>(dpx::highest<dpx::Shorts>(dpx::highest<dpx::Shorts>(a, b), c));
}
inline unsigned vimax3_u16x2(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<dpx::Ushorts>(dpx::highest<dpx::Ushorts>(a, b), c);
}
inline int viaddmax_s32(int a, int b, int c) {
  return dpx::highest<int>(dpx::sum<unsigned>(a, b), c);
}
inline int viaddmax_s32_relu(int a, int b, int c) {
  return dpx::relu<int>(dpx::highest<int>(dpx::sum<unsigned>(a, b), c));
}
inline unsigned viaddmax_u32(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<unsigned>(dpx::sum<unsigned>(a, b), c);
}
inline unsigned viaddmax_s16x2(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<dpx::Shorts>(dpx::sum<dpx::Ushorts>(a, b), c);
}
inline unsigned viaddmax_s16x2_relu(unsigned a, unsigned b, unsigned c) {
  return dpx::relu<dpx::Shorts>(dpx::highest<dpx::Shorts>(dpx::sum<dpx::Ushorts>(a, b), c));
}
inline unsigned viaddmax_u16x2(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<dpx::Ushorts>(dpx::sum<dpx::Ushorts>(a, b), c);
}
inline int vibmax_s32(int a, int b, bool* is_a) {
  *is_a = a >= b;
  return dpx::highest<int>(a, b);
}
inline unsigned vibmax_u32(unsigned a, unsigned b, bool* is_a) {
  *is_a = a >= b;
  return dpx::highest<unsigned>(a, b);
}
inline unsigned vibmax_s16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) {
  return dpx::report(dpx::highest<dpx::Shorts>(a, b), a, high_is_a, low_is_a);
}
inline unsigned vibmax_u16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) {
  return dpx::report(dpx::highest<dpx::Ushorts>(a, b), a, high_is_a, low_is_a);
}

inline int vimin_s32_relu(int a, int b) { return dpx::relu<int>(dpx::lowest<int>(a, b)); }
inline unsigned vimin_s16x2_relu(unsigned a, unsigned b) {
  return dpx::relu<dpx::Shorts>(dpx::lowest<dpx::Shorts>(a, b));
}
inline int vimin3_s32(int a, int b, int c) { return dpx::lowest<int>(dpx::lowest<int>(a, b), c); }
inline int vimin3_s32_relu(int a, int b, int c) {
  return dpx::relu<int>(dpx::lowest<int>(dpx::lowest<int>(a, b), c));
}
inline unsigned vimin3_u32(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<unsigned>(dpx::lowest<unsigned>(a, b), c);
}
inline unsigned vimin3_s16x2(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<dpx::Shorts>(dpx::lowest<dpx::Shorts>(a, b), c);
}
inline unsigned vimin3_s16x2_relu(unsigned a, unsigned b, unsigned c) {
  return dpx::relu<dpx::Shorts>(dpx::lowest<dpx::Shorts>(dpx::lowest<dpx::Shorts>(a, b), c));
}
inline unsigned vimin3_u16x2(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<dpx::Ushorts>(dpx::lowest<dpx::Ushorts>(a, b), c);
}
inline int viaddmin_s32(int a, int b, int c) {
  return dpx::lowest<int>(dpx::sum<unsigned>(a, b), c);
}
inline int viaddmin_s32_relu(int a, int b, int c) {
  return dpx::relu<int>(dpx::lowest<int>(dpx::sum<unsigned>(a, b), c));
}
inline unsigned viaddmin_u32(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<unsigned>(dpx::sum<unsigned>(a, b), c);
}
inline unsigned viaddmin_s16x2(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<dpx::Shorts>(dpx::sum<dpx::Ushorts>(a, b), c);
}
inline unsigned viaddmin_s16x2_relu(unsigned a, unsigned b, unsigned c) {
  return dpx::relu<dpx::Shorts>(dpx::lowest<dpx::Shorts>(dpx::sum<dpx::Ushorts>(a, b), c));
}
inline unsigned viaddmin_u16x2(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<dpx::Ushorts>(dpx::sum<dpx::Ushorts>(a, b), c);
}
inline int vibmin_s32(int a, int b, bool* is_a) {
  *is_a = a <= b;
  return dpx::lowest<int>(a, b);
}
inline unsigned vibmin_u32(unsigned a, unsigned b, bool* is_a) {
  *is_a = a <= b;
  return dpx::lowest<unsigned>(a, b);
}
inline unsigned vibmin_s16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) {
  return dpx::report(dpx::lowest<dpx::Shorts>(a, b), a, high_is_a, low_is_a);
}
inline unsigned vibmin_u16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) {
  return dpx::report(dpx::lowest<dpx::Ushorts>(a, b), a, high_is_a, low_is_a);
}

} // namespace portable
} // namespace hipintrin
