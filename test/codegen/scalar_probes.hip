#include "probe.h"

#include <tuple>
#include <utility>

// One probe for each row, with run-time arguments, named after its id.
template <class Signature> struct Parameters;
template <class Result, class... Types> struct Parameters<Result(Types...)> {
  static constexpr int count = sizeof...(Types);
  template <int index>
  using At = std::tuple_element_t<index, std::tuple<Types..., int, int, int, int, int>>;
};

template <int count, class Function, class A, class B, class C, class D, class E>
__device__ auto call_with(Function function, A a, B b, C c, D d, E e) {
  if constexpr (count == 1)
    return function(a);
  else if constexpr (count == 2)
    return function(a, b);
  else if constexpr (count == 3)
    return function(a, b, c);
  else if constexpr (count == 4)
    return function(a, b, c, d);
  else
    return function(a, b, c, d, e);
}

#define AT(index, Result, Types) Parameters<Result Types>::At<index>
#define HIPINTRIN_ROW(family, provider, id, name, Result, Types)                                   \
  PROBE Result probe_##id(AT(0, Result, Types) a, AT(1, Result, Types) b, AT(2, Result, Types) c,  \
                          AT(3, Result, Types) d, AT(4, Result, Types) e) {                        \
    return call_with<Parameters<Result Types>::count>([](auto... x) { return __##name(x...); }, a, \
                                                      b, c, d, e);                                 \
  }
#define HIPINTRIN_ROWS_WITHOUT_BFLOAT162 // A function passes that type through memory.
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hipintrin/catalogue.def>

PROBE int constant_overflow() { return __float2int_rd(3e9F); }
PROBE long long constant_wide_overflow() { return __float2ll_rz(1e30F); }
PROBE float constant_narrowing() { return __double2float_rd(0.1); }
PROBE unsigned constant_selector(unsigned x, unsigned y) { return __byte_perm(x, y, 0x7531); }
PROBE unsigned constant_rotation(unsigned x) { return __funnelshift_l(x, x, 7); }
PROBE unsigned constant_funnel(unsigned x, unsigned y) { return __funnelshift_lc(x, y, 7); }
PROBE int lowest_set_bit(unsigned x) { return __ffs(x) - 1; }
PROBE int conversion_after_reciprocal(float x) { return __float2int_rz(__builtin_amdgcn_rcpf(x)); }

#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
PROBE float narrowing_after_matrix(double a, double b, double c) {
  return __double2float_rd(__builtin_amdgcn_mfma_f64_4x4x4f64(a, b, c, 0, 0, 0));
}
#endif
