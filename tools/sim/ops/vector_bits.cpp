// Moves, logic, shifts, bit fields and comparisons.
#include "ops/integers.h"
#include "ops/vector_op.h"

namespace hipintrin::sim {
namespace {

template <class T> void define_logic(VectorTable& table) {
  table.add(typed<T>("v_mov_b* v_accvgpr_read_b* v_accvgpr_write_b* v_accvgpr_mov_b*"),
            per_lane([](T a) { return a; }));
  table.add(typed<T>("v_lshlrev_b*"), per_lane([](u32 n, T a) { return shifted_left(a, n); }));
  table.add(typed<T>("v_lshrrev_b*"), per_lane([](u32 n, T a) { return shifted_right(a, n); }));
  table.add(typed<T>("v_ashrrev_i*"),
            per_lane([](u32 n, std::make_signed_t<T> a) { return shifted_right(a, n); }));
  if constexpr (sizeof(T) < 8) {
    table.add(typed<T>("v_not_b*"), per_lane([](T a) -> T { return ~a; }));
    table.add(typed<T>("v_and_b*"), per_lane([](T a, T b) -> T { return a & b; }));
    table.add(typed<T>("v_or_b*"), per_lane([](T a, T b) -> T { return a | b; }));
    table.add(typed<T>("v_xor_b*"), per_lane([](T a, T b) -> T { return a ^ b; }));
    table.add(typed<T>("v_cndmask_b*"),
              per_lane([](T a, T b, Flag take_b) { return take_b.is_set ? b : a; }));
  }
}

u32 blend(u32 mask, u32 where_set, u32 where_clear) {
  return (mask & where_set) | (~mask & where_clear);
}

void define_compound_logic(VectorTable& table) {
  table.add("v_xnor_b32", per_lane([](u32 a, u32 b) { return ~(a ^ b); }));
  table.add("v_or3_b32", per_lane([](u32 a, u32 b, u32 c) { return a | b | c; }));
  table.add("v_xor3_b32", per_lane([](u32 a, u32 b, u32 c) { return a ^ b ^ c; }));
  table.add("v_and_or_b32", per_lane([](u32 a, u32 b, u32 c) { return (a & b) | c; }));
  table.add("v_lshl_or_b32", per_lane([](u32 a, u32 n, u32 c) { return shifted_left(a, n) | c; }));
  table.add("v_bfi_b32", per_lane([](u32 mask, u32 a, u32 b) { return blend(mask, a, b); }));
}

u32 funnel(u32 high, u32 low, u32 count) { return low >> count % 32 | high << 1 << ~count % 32; }

[[gnu::always_inline]] inline u32 select_byte(u32 high, u32 low, u32 selector) {
  const u32 byte = extract_field(selector < 4 ? low : high, selector % 4 * 8, 8);
  const u32 sign = extract_field(selector < 10 ? low : high, selector % 2 * 16 + 15, 1);
  return selector < 8 ? byte : selector < 12 ? sign * 0xff : selector == 12 ? 0 : 0xff;
}

u32 lanes_below(LaneId lane, u32 first) {
  const u32 count = larger(lane.number, first) - first;
  return count >= 32 ? ~0U : field_mask<u32>(count, 0);
}

void define_fields(VectorTable& table) {
  table.add("v_bfe_u32", per_lane([](u32 a, u32 offset, u32 width) {
              return extract_field(a, offset % 32, width % 32);
            }));
  table.add("v_bfe_i32", per_lane([](i32 a, u32 offset, u32 width) {
              return extract_field(a, offset % 32, width % 32);
            }));
  table.add("v_bfm_b32",
            per_lane([](u32 width, u32 offset) { return field_mask<u32>(width, offset); }));
  table.add("v_alignbit_b32", per_lane([](u32 a, u32 b, u32 n) { return funnel(a, b, n); }));
  table.add("v_alignbyte_b32", per_lane([](u32 a, u32 b, u32 n) { return funnel(a, b, n * 8); }));
  table.add("v_perm_b32", per_lane([](u32 a, u32 b, u32 selectors) {
              u32 result = 0;
#pragma clang loop unroll(full)
              for (u32 offset = 0; offset < 32; offset += 8)
                result |= select_byte(a, b, extract_field(selectors, offset, 8)) << offset;
              return result;
            }));
}

void define_counts(VectorTable& table) {
  table.add("v_bfrev_b32", per_lane([](u32 a) { return __builtin_bitreverse32(a); }));
  table.add("v_ffbh_u32 v_clz_i32_u32", per_lane([](u32 a) { return leading_zeros(a); }));
  table.add("v_ffbl_b32 v_ctz_i32_b32", per_lane([](u32 a) { return trailing_zeros(a); }));
  table.add("v_ffbh_i32 v_cls_i32", per_lane([](i32 a) { return leading_sign_bits(a); }));
  table.add("v_bcnt_u32_b32", per_lane([](u32 a, u32 b) { return std::popcount(a) + b; }));
  for (const u32 first : {0, 32})
    table.add(first == 0 ? "v_mbcnt_lo_u32_b32" : "v_mbcnt_hi_u32_b32",
              per_lane([first](u32 mask, u32 b, LaneId lane) {
                return std::popcount(mask & lanes_below(lane, first)) + b;
              }));
}

constexpr Condition float_conditions[] = {
    {"o", true, true, true, false},    {"u", false, false, false, true},
    {"nge", true, false, false, true}, {"nlg", false, true, false, true},
    {"ngt", true, true, false, true},  {"nle", false, false, true, true},
    {"neq", true, false, true, true},  {"nlt", false, true, true, true},
    {"tru", true, true, true, true}};

template <class T> void define_comparison(VectorTable& table, const Condition& condition) {
  // Whole words, so that the outcome is selected among vectors.
  const auto word = [](bool holds) { return static_cast<i32>(holds ? -1 : 0); };
  table.add(typed<T>((std::string("v_cmp_") + condition.name + "_#").c_str()),
            per_lane([less = word(condition.less), equal = word(condition.equal),
                      greater = word(condition.greater),
                      unordered = word(condition.unordered)](T a, T b) {
              const auto x = value_of(a), y = value_of(b);
              const i32 otherwise = is_float(type_of<T>) && !(x > y) ? unordered : greater;
              return (x < y ? less : x == y ? equal : otherwise) < 0;
            }));
}

/// The bit of v_cmp_class's mask that stands for x.
template <class T> u32 class_of(T x) {
  const u32 size = is_zero(x) ? 0 : exponent_field(x) == 0 ? 1 : is_finite(x) ? 2 : 3;
  const u32 number = sign_of(x) != 0 ? 5 - size : 6 + size;
  return is_signalling(x) ? 0 : is_nan(x) ? 1 : number;
}

template <class T> void define_comparisons_of(VectorTable& table) {
  for (const Condition& condition : integer_conditions)
    define_comparison<T>(table, condition);
  if constexpr (is_float(type_of<T>)) {
    for (const Condition& condition : float_conditions)
      define_comparison<T>(table, condition);
    table.add(typed<T>("v_cmp_class_#"), per_lane([](T x, u32 classes) {
                                           return (classes >> class_of(x) & 1) != 0;
                                         }).keeping_denormal_inputs());
  }
}

template <class T> VectorOp look_up_bits(u32 truth_table) {
  return per_lane([truth_table](T a, T b, T c) -> T {
    const auto entry = [=](u32 index) { return -extract_field(truth_table, index, 1); };
    const auto by_c = [=](u32 first) { return blend(c, entry(first + 1), entry(first)); };
    return blend(a, blend(b, by_c(6), by_c(4)), blend(b, by_c(2), by_c(0)));
  });
}

} // namespace

VectorOp bitop3(Type type, u32 truth_table) {
  return type == Type::b16 ? look_up_bits<u16>(truth_table) : look_up_bits<u32>(truth_table);
}

void define_bit_ops(VectorTable& table) {
  define_logic<u16>(table);
  define_logic<u32>(table);
  define_logic<u64>(table);
  define_compound_logic(table);
  define_fields(table);
  define_counts(table);
}

void define_comparisons(VectorTable& table) {
  [&]<class... T>(T...) {
    (define_comparisons_of<T>(table), ...);
  }(u16{}, i16{}, u32{}, i32{}, u64{}, i64{}, Half{}, float{}, double{});
}

} // namespace hipintrin::sim
