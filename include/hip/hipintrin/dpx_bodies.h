// The bodies of the DPX functions. CUDA offers these on the host too, where no bitcode reaches, so
// this one list is compiled both into the bitcode and, inline, for the host. Before including it,
// include dpx_lanes.h and define HIPINTRIN_DPX(Result, name) as the head of a definition.

HIPINTRIN_DPX(int, vimax_s32_relu)(int a, int b) { return dpx::relu<int>(dpx::highest<int>(a, b)); }
HIPINTRIN_DPX(unsigned, vimax_s16x2_relu)(unsigned a, unsigned b) {
  return dpx::relu<dpx::Shorts>(dpx::highest<dpx::Shorts>(a, b));
}
HIPINTRIN_DPX(int, vimax3_s32)(int a, int b, int c) {
  return dpx::highest<int>(dpx::highest<int>(a, b), c);
}
HIPINTRIN_DPX(int, vimax3_s32_relu)(int a, int b, int c) {
  return dpx::relu<int>(dpx::highest<int>(dpx::highest<int>(a, b), c));
}
HIPINTRIN_DPX(unsigned, vimax3_u32)(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<unsigned>(dpx::highest<unsigned>(a, b), c);
}
HIPINTRIN_DPX(unsigned, vimax3_s16x2)(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<dpx::Shorts>(dpx::highest<dpx::Shorts>(a, b), c);
}
HIPINTRIN_DPX(unsigned, vimax3_s16x2_relu)(unsigned a, unsigned b, unsigned c) {
  return dpx::relu<dpx::Shorts>(dpx::highest<dpx::Shorts>(dpx::highest<dpx::Shorts>(a, b), c));
}
HIPINTRIN_DPX(unsigned, vimax3_u16x2)(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<dpx::Ushorts>(dpx::highest<dpx::Ushorts>(a, b), c);
}
HIPINTRIN_DPX(int, viaddmax_s32)(int a, int b, int c) {
  return dpx::highest<int>(dpx::sum<unsigned>(a, b), c);
}
HIPINTRIN_DPX(int, viaddmax_s32_relu)(int a, int b, int c) {
  return dpx::relu<int>(dpx::highest<int>(dpx::sum<unsigned>(a, b), c));
}
HIPINTRIN_DPX(unsigned, viaddmax_u32)(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<unsigned>(dpx::sum<unsigned>(a, b), c);
}
HIPINTRIN_DPX(unsigned, viaddmax_s16x2)(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<dpx::Shorts>(dpx::sum<dpx::Ushorts>(a, b), c);
}
HIPINTRIN_DPX(unsigned, viaddmax_s16x2_relu)(unsigned a, unsigned b, unsigned c) {
  return dpx::relu<dpx::Shorts>(dpx::highest<dpx::Shorts>(dpx::sum<dpx::Ushorts>(a, b), c));
}
HIPINTRIN_DPX(unsigned, viaddmax_u16x2)(unsigned a, unsigned b, unsigned c) {
  return dpx::highest<dpx::Ushorts>(dpx::sum<dpx::Ushorts>(a, b), c);
}
HIPINTRIN_DPX(int, vibmax_s32)(int a, int b, bool* is_a) {
  *is_a = a >= b;
  return dpx::highest<int>(a, b);
}
HIPINTRIN_DPX(unsigned, vibmax_u32)(unsigned a, unsigned b, bool* is_a) {
  *is_a = a >= b;
  return dpx::highest<unsigned>(a, b);
}
HIPINTRIN_DPX(unsigned, vibmax_s16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) {
  return dpx::report(dpx::highest<dpx::Shorts>(a, b), a, high_is_a, low_is_a);
}
HIPINTRIN_DPX(unsigned, vibmax_u16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) {
  return dpx::report(dpx::highest<dpx::Ushorts>(a, b), a, high_is_a, low_is_a);
}

HIPINTRIN_DPX(int, vimin_s32_relu)(int a, int b) { return dpx::relu<int>(dpx::lowest<int>(a, b)); }
HIPINTRIN_DPX(unsigned, vimin_s16x2_relu)(unsigned a, unsigned b) {
  return dpx::relu<dpx::Shorts>(dpx::lowest<dpx::Shorts>(a, b));
}
HIPINTRIN_DPX(int, vimin3_s32)(int a, int b, int c) {
  return dpx::lowest<int>(dpx::lowest<int>(a, b), c);
}
HIPINTRIN_DPX(int, vimin3_s32_relu)(int a, int b, int c) {
  return dpx::relu<int>(dpx::lowest<int>(dpx::lowest<int>(a, b), c));
}
HIPINTRIN_DPX(unsigned, vimin3_u32)(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<unsigned>(dpx::lowest<unsigned>(a, b), c);
}
HIPINTRIN_DPX(unsigned, vimin3_s16x2)(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<dpx::Shorts>(dpx::lowest<dpx::Shorts>(a, b), c);
}
HIPINTRIN_DPX(unsigned, vimin3_s16x2_relu)(unsigned a, unsigned b, unsigned c) {
  return dpx::relu<dpx::Shorts>(dpx::lowest<dpx::Shorts>(dpx::lowest<dpx::Shorts>(a, b), c));
}
HIPINTRIN_DPX(unsigned, vimin3_u16x2)(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<dpx::Ushorts>(dpx::lowest<dpx::Ushorts>(a, b), c);
}
HIPINTRIN_DPX(int, viaddmin_s32)(int a, int b, int c) {
  return dpx::lowest<int>(dpx::sum<unsigned>(a, b), c);
}
HIPINTRIN_DPX(int, viaddmin_s32_relu)(int a, int b, int c) {
  return dpx::relu<int>(dpx::lowest<int>(dpx::sum<unsigned>(a, b), c));
}
HIPINTRIN_DPX(unsigned, viaddmin_u32)(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<unsigned>(dpx::sum<unsigned>(a, b), c);
}
HIPINTRIN_DPX(unsigned, viaddmin_s16x2)(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<dpx::Shorts>(dpx::sum<dpx::Ushorts>(a, b), c);
}
HIPINTRIN_DPX(unsigned, viaddmin_s16x2_relu)(unsigned a, unsigned b, unsigned c) {
  return dpx::relu<dpx::Shorts>(dpx::lowest<dpx::Shorts>(dpx::sum<dpx::Ushorts>(a, b), c));
}
HIPINTRIN_DPX(unsigned, viaddmin_u16x2)(unsigned a, unsigned b, unsigned c) {
  return dpx::lowest<dpx::Ushorts>(dpx::sum<dpx::Ushorts>(a, b), c);
}
HIPINTRIN_DPX(int, vibmin_s32)(int a, int b, bool* is_a) {
  *is_a = a <= b;
  return dpx::lowest<int>(a, b);
}
HIPINTRIN_DPX(unsigned, vibmin_u32)(unsigned a, unsigned b, bool* is_a) {
  *is_a = a <= b;
  return dpx::lowest<unsigned>(a, b);
}
HIPINTRIN_DPX(unsigned, vibmin_s16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) {
  return dpx::report(dpx::lowest<dpx::Shorts>(a, b), a, high_is_a, low_is_a);
}
HIPINTRIN_DPX(unsigned, vibmin_u16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) {
  return dpx::report(dpx::lowest<dpx::Ushorts>(a, b), a, high_is_a, low_is_a);
}

#undef HIPINTRIN_DPX
