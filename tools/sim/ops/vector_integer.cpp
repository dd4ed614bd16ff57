// Integer arithmetic, sums of differences and dot products.
#include "ops/integers.h"
#include "ops/vector_op.h"

namespace hipintrin::sim {
namespace {

template <class T> T low_24(T x) { return extract_field(x, 0, 24); }

template <class T> void define_ordering(VectorTable& table) {
  table.add(typed<T>("v_min_#"), per_lane([](T a, T b) { return smaller(a, b); }));
  table.add(typed<T>("v_max_#"), per_lane([](T a, T b) { return larger(a, b); }));
  table.add(typed<T>("v_min3_#"),
            per_lane([](T a, T b, T c) { return smaller(smaller(a, b), c); }));
  table.add(typed<T>("v_max3_#"), per_lane([](T a, T b, T c) { return larger(larger(a, b), c); }));
  table.add(typed<T>("v_med3_#"), per_lane([](T a, T b, T c) {
              return larger(smaller(a, b), smaller(larger(a, b), c));
            }));
  if constexpr (sizeof(T) == 4) {
    table.add(typed<T>("v_minmax_#"),
              per_lane([](T a, T b, T c) { return larger(smaller(a, b), c); }));
    table.add(typed<T>("v_maxmin_#"),
              per_lane([](T a, T b, T c) { return smaller(larger(a, b), c); }));
  }
}

template <class T> void define_saturating(VectorTable& table) {
  table.add(typed<T>("v_add_#+clamp v_add_nc_#+clamp"),
            per_lane([](T a, T b) { return saturated<T>(i64{a} + b); }));
  table.add(typed<T>("v_sub_#+clamp v_sub_nc_#+clamp"),
            per_lane([](T a, T b) { return saturated<T>(i64{a} - b); }));
  if constexpr (std::is_unsigned_v<T>)
    table.add(typed<T>("v_subrev_#+clamp v_subrev_nc_#+clamp"),
              per_lane([](T a, T b) { return saturated<T>(i64{b} - a); }));
  if constexpr (sizeof(T) == 2)
    table.add(typed<T>("v_mad_#+clamp v_mad_legacy_#+clamp"),
              per_lane([](T a, T b, T c) { return saturated<T>(i64{a} * b + c); }));
}

template <class T> void define_wrapping(VectorTable& table) {
  table.add(typed<T>("v_add_u* v_add_i* v_add_nc_u* v_add_nc_i*"),
            per_lane([](T a, T b) -> T { return a + b; }));
  table.add(typed<T>("v_sub_u* v_sub_i* v_sub_nc_u* v_sub_nc_i*"),
            per_lane([](T a, T b) -> T { return a - b; }));
  table.add(typed<T>("v_subrev_u* v_subrev_nc_u*"), per_lane([](T a, T b) -> T { return b - a; }));
  table.add(typed<T>("v_mul_lo_u*"), per_lane([](T a, T b) -> T { return u32{a} * b; }));
}

/// T is u32 or i32, Short its 16-bit kin, and Wide its 64-bit kin.
template <class T, class Short, class Wide> void define_products(VectorTable& table) {
  const auto name = [](const char* when_signed, const char* otherwise) {
    return std::is_signed_v<T> ? when_signed : otherwise;
  };
  table.add(typed<T>("v_mul_hi_#"), per_lane([](T a, T b) { return high_product(a, b); }));
  table.add(name("v_mul_i32_i24", "v_mul_u32_u24"),
            per_lane([](T a, T b) { return static_cast<u32>(low_24(a)) * low_24(b); }));
  table.add(name("v_mul_hi_i32_i24", "v_mul_hi_u32_u24"),
            per_lane([](T a, T b) { return high_product(low_24(a), low_24(b)); }));
  table.add(name("v_mad_i32_i24", "v_mad_u32_u24"),
            per_lane([](T a, T b, u32 c) { return static_cast<u32>(low_24(a)) * low_24(b) + c; }));
  table.add(name("v_mad_i32_i24+clamp", "v_mad_u32_u24+clamp"),
            per_lane([](T a, T b, T c) { return saturated<T>(i64{low_24(a)} * low_24(b) + c); }));
  table.add(name("v_mad_i32_i16", "v_mad_u32_u16"),
            per_lane([](Short a, Short b, u32 c) { return static_cast<u32>(a) * b + c; }));
  table.add(name("v_mad_i64_i32 v_mad_co_i64_i32", "v_mad_u64_u32 v_mad_co_u64_u32"),
            per_lane([](T a, T b, Wide c) -> Flagged<u64> {
              // The flag is bit 64 of the sum of the extended operands.
              const Wide product = Wide{a} * b;
              const u64 sum = static_cast<u64>(product) + c;
              const bool carry = sum < static_cast<u64>(c);
              if constexpr (std::is_signed_v<T>)
                return {sum, carry != ((product ^ c) < 0)};
              else
                return {sum, carry};
            }));
}

void define_carries(VectorTable& table) {
  table.add("v_add_co_u32", per_lane([](u32 a, u32 b) { return add_with_carry(a, b, false); }));
  table.add("v_sub_co_u32",
            per_lane([](u32 a, u32 b) { return subtract_with_borrow(a, b, false); }));
  table.add("v_subrev_co_u32",
            per_lane([](u32 a, u32 b) { return subtract_with_borrow(b, a, false); }));
  table.add("v_addc_co_u32 v_add_co_ci_u32",
            per_lane([](u32 a, u32 b, Flag c) { return add_with_carry(a, b, c.is_set); }));
  table.add("v_subb_co_u32 v_sub_co_ci_u32",
            per_lane([](u32 a, u32 b, Flag c) { return subtract_with_borrow(a, b, c.is_set); }));
  table.add("v_subbrev_co_u32 v_subrev_co_ci_u32",
            per_lane([](u32 a, u32 b, Flag c) { return subtract_with_borrow(b, a, c.is_set); }));
}

void define_compounds(VectorTable& table) {
  table.add("v_add3_u32", per_lane([](u32 a, u32 b, u32 c) { return a + b + c; }));
  table.add("v_xad_u32", per_lane([](u32 a, u32 b, u32 c) { return (a ^ b) + c; }));
  table.add("v_lshl_add_u32", per_lane([](u32 a, u32 n, u32 c) { return shifted_left(a, n) + c; }));
  table.add("v_add_lshl_u32", per_lane([](u32 a, u32 b, u32 n) { return shifted_left(a + b, n); }));
  table.add("v_lshl_add_u64", per_lane([](u64 a, u32 n, u64 c) { return (a << n % 8) + c; }));
  table.add("v_mad_u16 v_mad_i16 v_mad_legacy_u16 v_mad_legacy_i16",
            per_lane([](u16 a, u16 b, u16 c) -> u16 { return u32{a} * b + c; }));
}

/// Sums `term(offset)` over the `width`-bit fields of a word.
template <unsigned width, class Term> [[gnu::always_inline]] inline auto sum_fields(Term term) {
  decltype(term(0)) sum = 0;
#pragma clang loop unroll(full)
  for (u32 offset = 0; offset < 32; offset += width)
    sum += term(offset);
  return sum;
}

u32 distance(u32 a, u32 b) { return larger(a, b) - smaller(a, b); }

template <unsigned width, bool skips_zeros = false> u32 sum_of_distances(u32 a, u32 b) {
  return sum_fields<width>([=](u32 offset) {
    const u32 reference = extract_field(b, offset, width);
    return skips_zeros && reference == 0 ? 0 : distance(extract_field(a, offset, width), reference);
  });
}

/// Defines an instruction that adds src2 to `term(src0, src1)`, and its clamping form.
template <class Sum, class Term>
void define_accumulation(VectorTable& table, const std::string& name, Term term, u32 traits = 0) {
  for (const bool clamps : {false, true})
    table.add((clamps ? name + "+clamp" : name).c_str(),
              {per_lane([term, clamps](u32 a, u32 b, Sum c) {
                 const i64 sum = i64{term(a, b)} + c;
                 return clamps ? saturated<Sum>(sum) : static_cast<Sum>(sum);
               }).op,
               traits});
}

void define_distances(VectorTable& table) {
  define_accumulation<u32>(table, "v_sad_u8",
                           [](u32 a, u32 b) { return sum_of_distances<8>(a, b); });
  define_accumulation<u32>(table, "v_sad_hi_u8",
                           [](u32 a, u32 b) { return sum_of_distances<8>(a, b) << 16; });
  define_accumulation<u32>(table, "v_msad_u8",
                           [](u32 a, u32 b) { return sum_of_distances<8, true>(a, b); });
  define_accumulation<u32>(table, "v_sad_u16",
                           [](u32 a, u32 b) { return sum_of_distances<16>(a, b); });
  define_accumulation<u32>(table, "v_sad_u32", [](u32 a, u32 b) { return distance(a, b); });
  table.add("v_lerp_u8", per_lane([](u32 a, u32 b, u32 round_up) {
              return sum_fields<8>([=](u32 offset) {
                const u32 sum = extract_field(a, offset, 8) + extract_field(b, offset, 8) +
                                extract_field(round_up, offset, 1);
                return sum / 2 << offset;
              });
            }));
}

template <unsigned width> struct DotProduct {
  /// The sign bit of a signed element, and 0 for an unsigned one.
  u16 sign_a, sign_b;

  DotProduct(bool a_is_signed, bool b_is_signed)
      : sign_a(a_is_signed << (width - 1)), sign_b(b_is_signed << (width - 1)) {}

  [[gnu::always_inline]] auto operator()(u32 a, u32 b) const {
    using Product = std::conditional_t<width == 16, i64, i32>;
    const auto element = [](u32 word, u32 offset, i32 sign) -> Product {
      return (static_cast<i32>(extract_field(word, offset, width)) ^ sign) - sign;
    };
    return sum_fields<width>(
        [&](u32 offset) { return element(a, offset, sign_a) * element(b, offset, sign_b); });
  }
};

template <unsigned width> void define_dot_products(VectorTable& table) {
  const std::string stem = "v_dot" + std::to_string(32 / width), bits = std::to_string(width);
  const auto define_signed = [&](const char* kind, bool a, bool b, const std::string& suffix = "") {
    define_accumulation<i32>(table, stem + kind + bits + suffix, DotProduct<width>(a, b),
                             dot_product);
  };
  define_accumulation<u32>(table, stem + "_u32_u" + bits, DotProduct<width>(false, false),
                           dot_product);
  define_signed("_i32_i", true, true);
  define_signed("c_i32_i", true, true);
  // The suffix is the neg_lo modifier, which marks the signed operands.
  for (unsigned signs = 0; signs < 4; ++signs)
    define_signed("_i32_iu", signs & 1, signs & 2, "+" + std::to_string(signs));
}

} // namespace

void define_integer_ops(VectorTable& table) {
  define_wrapping<u16>(table);
  define_wrapping<u32>(table);
  [&]<class... T>(T...) {
    (define_ordering<T>(table), ...);
    (define_saturating<T>(table), ...);
  }(u16{}, i16{}, u32{}, i32{});
  define_products<u32, u16, u64>(table);
  define_products<i32, i16, i64>(table);
  define_carries(table);
  define_compounds(table);
  define_distances(table);
  define_dot_products<4>(table);
  define_dot_products<8>(table);
  define_dot_products<16>(table);
}

} // namespace hipintrin::sim
