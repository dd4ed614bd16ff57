#pragma once

#include "machine/wave.h"
#include "support/settings.h"

#include <new>
#include <type_traits>

namespace hipintrin::sim {

/// A micro-operation: a small closure, stored in line. Each instruction is translated once into a
/// few of these. They lie in an array, and each one jumps to the next.
struct Op {
  using Handler = void (*)(Wave&, const Op*);

  Handler run = nullptr;
  alignas(8) std::byte storage[56] = {};

  Op() = default;
  template <class Body> Op(Handler handler, const Body& body) : run(handler) {
    static_assert(sizeof(Body) <= sizeof storage && std::is_trivially_copyable_v<Body>);
    new (storage) Body(body);
  }

  template <class Body> const Body& body() const { return *reinterpret_cast<const Body*>(storage); }
  template <class Body> Body& body() { return *reinterpret_cast<Body*>(storage); }
};

template <class Body> void run_plain(Wave& wave, const Op* op) {
  op->body<Body>()(wave);
  [[clang::musttail]] return op[1].run(wave, op + 1);
}

/// An op that calls `body(wave)`, and goes on.
template <class Body> Op plain_op(const Body& body) { return {run_plain<Body>, body}; }

/// An op that calls `body(wave)`, and ends its array.
template <class Body> Op final_op(const Body& body) {
  return {[](Wave& wave, const Op* op) { op->body<Body>()(wave); }, body};
}

/// Loops over lanes with the host's vectors, `width` lanes at a time. An iteration may touch only
/// its own lane of any slot that the loop writes.
template <unsigned width> struct Lanes {
  static constexpr unsigned group = 32;

  /// Visits the first lane of each group of 32.
  template <class Visitor> [[gnu::always_inline]] static void groups(Wave& wave, Visitor visit) {
    const std::size_t size = wave.size;
    std::size_t base = 0;
#pragma clang loop unroll(disable) vectorize(disable)
    do {
      [[clang::always_inline]] visit(base);
      base += group;
    } while (base < size);
  }

  /// Visits 0 to 31.
  template <class Visitor> [[gnu::always_inline]] static void within_group(Visitor visit) {
    if constexpr (width == 1) {
#pragma clang loop unroll(disable) vectorize(disable)
      for (std::size_t lane = 0; lane < group; ++lane) [[clang::always_inline]]
        visit(lane);
    } else {
#pragma clang loop unroll(disable) vectorize(assume_safety) vectorize_width(width)                 \
    interleave_count(width / 8)
      for (std::size_t lane = 0; lane < group; ++lane) [[clang::always_inline]]
        visit(lane);
    }
  }

  template <class Visitor> [[gnu::always_inline]] static void each(Wave& wave, Visitor visit) {
    groups(wave, [&](std::size_t base) {
      [[clang::always_inline]] within_group([&](std::size_t lane) { visit(base + lane); });
    });
  }
};

/// Runs a vector operation under partial EXEC, a changed rounding mode or flushed denormals.
void run_carefully(Wave& wave, const Op* op);

// One handler for each level of x86-64. A target attribute cannot depend on a template argument.
#define HIPINTRIN_SIM_HANDLER(name, width, ...)                                                    \
  template <class Body> [[__VA_ARGS__]] void name(Wave& wave, const Op* op) {                      \
    const Body& body = op->body<Body>();                                                           \
    if constexpr (requires { body.concerns; })                                                     \
      if (wave.attention & body.concerns) [[unlikely]]                                             \
        [[clang::musttail]] return run_carefully(wave, op);                                        \
    [[clang::always_inline]] Body{body}(wave, Lanes<width>{});                                     \
    [[clang::musttail]] return op[1].run(wave, op + 1);                                            \
  }
HIPINTRIN_SIM_HANDLER(run_baseline, 1, gnu::cold)
HIPINTRIN_SIM_HANDLER(run_avx2, 8, gnu::target("arch=x86-64-v3"))
HIPINTRIN_SIM_HANDLER(run_avx512, 16, gnu::target("arch=x86-64-v4"), clang::min_vector_width(512))
#undef HIPINTRIN_SIM_HANDLER

/// An op that calls `body(wave, lanes)`, compiled for the best vectors that the host has.
template <class Body> Op lanes_op(const Body& body) {
#if __has_feature(address_sanitizer)
  return {run_baseline<Body>, body}; // Instrumented loops are not vectorised anyway.
#else
  constexpr Op::Handler handlers[] = {run_baseline<Body>, run_avx2<Body>, run_avx512<Body>};
  return {handlers[static_cast<unsigned>(settings().vectors)], body};
#endif
}

} // namespace hipintrin::sim
