// Float arithmetic, and minimum and maximum.
#include "ops/vector_op.h"

namespace hipintrin::sim {
namespace {

template <class T> void define_basic_arithmetic(VectorTable& table) {
  table.add(typed<T>("v_add_#"), per_lane([](T a, T b) { return narrow<T>(widen(a) + widen(b)); }));
  table.add(typed<T>("v_mul_#"), per_lane([](T a, T b) { return narrow<T>(widen(a) * widen(b)); }));
  table.add(typed<T>("v_fma_# v_fmac_# v_fmaak_# v_fmamk_# v_fma_legacy_#"),
            per_lane([](T a, T b, T c) { return narrow<T>(fused(widen(a), widen(b), widen(c))); }));
  using Exponent = std::conditional_t<sizeof(T) == 2, i16, i32>;
  table.add(typed<T>("v_ldexp_#"),
            per_lane([](T a, Exponent n) { return narrow<T>(scaled(widen(a), n)); }));
  if constexpr (sizeof(T) < 8) {
    table.add(typed<T>("v_sub_#"),
              per_lane([](T a, T b) { return narrow<T>(widen(a) - widen(b)); }));
    table.add(typed<T>("v_subrev_#"),
              per_lane([](T a, T b) { return narrow<T>(widen(b) - widen(a)); }));
    // Rounds twice, and never keeps a denormal.
    table.add(typed<T>("v_mad_# v_mac_# v_madak_# v_madmk_# v_mad_legacy_#"),
              per_lane([](T a, T b, T c) {
                const T product = flushed(narrow<T>(widen(flushed(a)) * widen(flushed(b))));
                return flushed(narrow<T>(widen(product) + widen(flushed(c))));
              }));
  }
}

/// Direct3D 9's rule: zero times anything is +0.
void define_legacy_products(VectorTable& table) {
  table.add("v_mul_legacy_f32 v_mul_dx9_zero_f32",
            per_lane([](float a, float b) { return is_zero(a) || is_zero(b) ? 0 : a * b; }));
  table.add("v_fma_legacy_f32 v_fmac_legacy_f32 v_fma_dx9_zero_f32 v_fmac_dx9_zero_f32",
            per_lane([](float a, float b, float c) {
              return is_zero(a) || is_zero(b) ? c : fused(a, b, c);
            }));
}

/// As a normal double with the same significand, and how far that moved the exponent.
template <class T> std::pair<double, int> normalised(T x) {
  const double value = widen(x);
  const bool is_tiny = exponent_field(value) == 0;
  return {is_tiny ? value * 0x1p64 : value, is_tiny ? 64 : 0};
}

template <class T> void define_parts(VectorTable& table) {
  const auto define_integral = [&](const char* name, auto round) {
    table.add(typed<T>(name),
              per_lane([round](T a) { return narrow<T>(round(value_of(a))); }).exact());
  };
  define_integral("v_floor_#", [](auto x) { return __builtin_elementwise_floor(x); });
  define_integral("v_ceil_#", [](auto x) { return __builtin_elementwise_ceil(x); });
  define_integral("v_trunc_#", [](auto x) { return __builtin_elementwise_trunc(x); });
  define_integral("v_rndne_#", [](auto x) { return __builtin_elementwise_roundeven(x); });
  table.add(typed<T>("v_fract_#"), per_lane([](T a) {
              const T rest = narrow<T>(widen(a) - __builtin_elementwise_floor(widen(a)));
              return bits_of(rest) == Format<T>::one ? from_bits<T>(Format<T>::one - 1) : rest;
            }));
  table.add(typed<T>("v_frexp_mant_#"),
            per_lane([](T a) {
              using Wide = Format<double>;
              const u64 kept = bits_of(normalised(a).first) & ~Wide::infinity;
              const T fraction = narrow<T>(from_bits<double>(kept | bits_of(0.5)));
              return is_finite(a) && !is_zero(a) ? fraction : a;
            }).exact());
  using Exponent = std::conditional_t<sizeof(T) == 2, i16, i32>;
  table.add(typed<T>("v_frexp_exp_i32_# v_frexp_exp_i16_#"), per_lane([](T a) {
              const auto [value, shift] = normalised(a);
              const int exponent = exponent_field(value) - exponent_field(0.5) - shift;
              return static_cast<Exponent>(is_finite(a) && !is_zero(a) ? exponent : 0);
            }));
}

enum class NanRule {
  signalling_wins, ///< v_min before gfx12, with MODE.IEEE set.
  number_wins,     ///< v_min_num.
  nan_wins,        ///< v_minimum.
};

/// Orders numbers as integers, with -0 below +0.
template <class T> BitsOf<T> rank(T x) {
  return sign_of(x) != 0 ? ~bits_of(x) : bits_of(x) | Format<T>::sign;
}

template <NanRule rule, class T> [[gnu::always_inline]] inline T choose(bool larger, T a, T b) {
  const T number = (rank(a) > rank(b)) == larger ? a : b;
  if constexpr (rule == NanRule::number_wins)
    return is_nan(b) ? (is_nan(a) ? quieted(a) : a) : is_nan(a) ? b : number;
  const bool takes_a = rule == NanRule::nan_wins ? is_nan(a) : !is_nan(a);
  const T unless_signalling = is_nan(a) || is_nan(b) ? (takes_a ? a : b) : number;
  return is_signalling(a) ? quieted(a) : is_signalling(b) ? quieted(b) : unless_signalling;
}

/// The mnemonics are "v_" + min or max, or two of them, or one and "3", + suffix.
template <NanRule rule, class T>
void define_selections(VectorTable& table, const std::string& min, const std::string& max,
                       const std::string& suffix) {
  const auto add = [&](const std::string& stem, const VectorOp& op) {
    table.add(typed<T>(("v_" + stem + suffix).c_str()), op.exact());
  };
  for (const bool first : {false, true}) {
    const std::string& stem = first ? max : min;
    add(stem, per_lane([first](T a, T b) { return choose<rule>(first, a, b); }));
    if constexpr (sizeof(T) < 8)
      for (const bool second : {false, true})
        add(stem + (first == second ? "3"
                    : second        ? max
                                    : min),
            per_lane([first, second](T a, T b, T c) {
              return choose<rule>(second, choose<rule>(first, a, b), c);
            }));
  }
  if constexpr (sizeof(T) < 8 && rule != NanRule::nan_wins)
    add("med3", per_lane([](T a, T b, T c) {
          const T low = choose<rule>(false, a, b), high = choose<rule>(true, a, b);
          return is_nan(a) || is_nan(b) || is_nan(c)
                     ? choose<rule>(false, low, c)
                     : choose<rule>(true, low, choose<rule>(false, high, c));
        }));
}

template <class T> void define_selections_of(VectorTable& table) {
  define_selections<NanRule::signalling_wins, T>(table, "min", "max", "_#");
  define_selections<NanRule::number_wins, T>(table, "min", "max", "_num_#");
  define_selections<NanRule::nan_wins, T>(table, "minimum", "maximum", "_#");
  // The clamp modifier. NaN becomes 0, as it does under DX10_CLAMP and on gfx12.
  table.add(typed<T>("clamp_#"), per_lane([](T a) {
                                   const BitsOf<T> bits = std::min(bits_of(a), Format<T>::one);
                                   return from_bits<T>(is_nan(a) || sign_of(a) != 0 ? 0 : bits);
                                 }).exact());
}

float dot2(u32 a, u32 b, float c) {
  const auto half = [](u32 word, u32 offset) {
    return widen(Half{static_cast<u16>(word >> offset)});
  };
  return static_cast<float>(half(a, 0) * half(b, 0) + half(a, 16) * half(b, 16) + c);
}

} // namespace

void define_float_arithmetic(VectorTable& table) {
  // First, as v_fma_legacy_f32 is not the plain operation that v_fma_legacy_f16 is.
  define_legacy_products(table);
  [&]<class... T>(T...) {
    (define_basic_arithmetic<T>(table), ...);
    (define_parts<T>(table), ...);
  }(Half{}, float{}, double{});
  table.add("v_dot2_f32_f16 v_dot2c_f32_f16 v_dot2acc_f32_f16",
            per_lane([](u32 a, u32 b, float c) { return flushed(dot2(a, b, flushed(c))); })
                .rounding(HostMode::nearest)
                .marked(dot_product));
}

void define_float_selections(VectorTable& table) {
  define_selections_of<Half>(table);
  define_selections_of<float>(table);
  define_selections_of<double>(table);
}

} // namespace hipintrin::sim
