// The transcendental unit. Its results are documented only to within an error, so these are drawn
// from across that error, as a pure function of the seed and the input.
#include "ops/vector_op.h"

#include <cmath>
#include <numbers>

namespace hipintrin::sim {
namespace {

u32 mix(u32 x) {
  x = (x ^ x >> 16) * 0x85ebca6b;
  x = (x ^ x >> 13) * 0xc2b2ae35;
  return x ^ x >> 16;
}

template <class T> u32 noise(u32 seed, T x) {
  const u64 bits = bits_of(x);
  return mix(mix(static_cast<u32>(bits) ^ seed) + (bits >> 32));
}

template <class T> bool is_power_of_two(T x) { return (bits_of(x) & Format<T>::fraction) == 0; }

/// Powers of two come out exact, as range reductions assume. So does the reciprocal of an all-ones
/// significand: Newton's iteration cannot recover from an error there, and AMD's division, which
/// is correct on hardware, makes no other provision for it.
template <class T> bool is_pinned(T x, double exact) {
  const bool is_all_ones = (~bits_of(x) & Format<T>::fraction) == 0;
  return !is_finite(exact) || is_power_of_two(exact) || is_all_ones;
}

/// Within 1 ULP: either neighbour of the exact value, or that value itself if it is a float.
[[gnu::always_inline]] inline float perturbed(float x, double exact, u32 random) {
  const auto nearest = static_cast<float>(exact);
  const double size = __builtin_fabs(exact), nearest_size = __builtin_fabsf(nearest);
  const bool is_exact = size == nearest_size;
  const bool steps_up = is_exact ? (random & 2) != 0 : size > nearest_size;
  const bool stays = (random & 1) != 0 || is_pinned(x, exact) || !is_finite(nearest) ||
                     is_zero(nearest) || (is_exact && is_power_of_two(x));
  return flushed(from_bits<float>(bits_of(nearest) + (stays ? 0 : steps_up ? 1 : -1)));
}

/// Within 0.51 ULP.
[[gnu::always_inline]] inline Half perturbed(Half, double exact, u32 random) {
  return to_half(exact * (1 + static_cast<i32>(random) * (0.01 * 0x1p-11 * 0x1p-31)));
}

/// Within 2^29 ULP.
[[gnu::always_inline]] inline double perturbed(double x, double exact, u32 random) {
  const double moved = exact * (1 + static_cast<i32>(random) * (0x1p-24 * 0x1p-31));
  return is_pinned(x, exact) || !is_finite(moved) ? exact : moved;
}

template <class T, class Function>
void define(VectorTable& table, const char* names, Function exactly) {
  const u64 user_seed = settings().seed;
  u32 seed = mix(mix(user_seed) + (user_seed >> 32));
  for (const char* c = names; *c != 0; ++c)
    seed = mix(seed + *c);
  table.add(typed<T>(names), per_lane([seed, exactly](T x) {
                               if constexpr (std::is_same_v<T, float>)
                                 x = flushed(x);
                               return perturbed(x, exactly(widen(x)), noise(seed, x));
                             })
                                 .rounding(HostMode::nearest)
                                 .marked(transcendental));
}

/// sin(2 pi x), with its zeros exact.
double sine_of_turns(double x) {
  const double rest = x == 0 ? x : x - std::nearbyint(x);
  const double folded = std::abs(rest) > 0.25 ? std::copysign(0.5, rest) - rest : rest;
  return std::sin(2 * std::numbers::pi * folded);
}

template <class T> void define_all(VectorTable& table) {
  define<T>(table, "v_rcp_# v_rcp_iflag_#", [](double x) { return 1 / x; });
  if constexpr (sizeof(T) > 2)
    define<T>(table, "v_sqrt_#", [](double x) { return std::sqrt(x); });
  define<T>(table, "v_rsq_#", [](double x) { return 1 / std::sqrt(x); });
  if constexpr (sizeof(T) < 8) {
    define<T>(table, "v_exp_#", [](double x) { return std::exp2(x); });
    define<T>(table, "v_log_#", [](double x) { return std::log2(x); });
    define<T>(table, "v_sin_#", [](double x) { return sine_of_turns(x); });
    define<T>(table, "v_cos_#",
              [](double x) { return sine_of_turns(0.25 - std::abs(x - std::nearbyint(x))); });
  }
}

} // namespace

void define_approximations(VectorTable& table) {
  define_all<Half>(table);
  define_all<float>(table);
  define_all<double>(table);
  // OCML documents its half root, which is this instruction alone, as correctly rounded.
  table.add("v_sqrt_f16", per_lane([](Half x) { return to_half(std::sqrt(widen(x))); })
                              .rounding(HostMode::nearest)
                              .marked(transcendental));
}

} // namespace hipintrin::sim
