#include "probe.h"
#include "test/scalar/classes.h"

#include <tuple>
#include <utility>

// One probe for each pure function, with run-time arguments, named after its id.
namespace with_hip_classes {

// A function would pass this class through memory.
template <class T>
using Passed = std::conditional_t<std::is_same_v<T, __hip_bfloat162>, unsigned, T>;

template <class To, class From> __device__ To as(const From& from) {
  if constexpr (std::is_same_v<To, From>)
    return from;
  else
    return hipintrin::detail::copy_bits<To>(from);
}

template <class Signature> struct Probe;
template <class Result, class... Types> struct Probe<Result(Types...)> {
  using Returned = Passed<Result>;
  template <int index>
  using At = std::tuple_element_t<index, std::tuple<Passed<Types>..., int, int, int>>;

  template <class Function, class Arguments, std::size_t... index>
  static __device__ Returned call_with(Function function, Arguments arguments,
                                       std::index_sequence<index...>) {
    if constexpr (std::is_void_v<Result>)
      function(as<Types>(std::get<index>(arguments))...);
    else
      return as<Returned, Result>(function(as<Types>(std::get<index>(arguments))...));
  }
  template <class Function, class... Arguments>
  static __device__ Returned call(Function function, Arguments... arguments) {
    return call_with(function, std::tie(arguments...), std::index_sequence_for<Types...>{});
  }
};

#define CATALOGUE_FUNCTION(id, name, group, provider, Signature, properties, Parameters, called,   \
                           ...)                                                                    \
  PROBE Probe<Signature>::Returned probe_##id(                                                     \
      Probe<Signature>::At<0> p0, Probe<Signature>::At<1> p1, Probe<Signature>::At<2> p2,          \
      Probe<Signature>::At<3> p3) {                                                                \
    return Probe<Signature>::call([] Parameters { return called; }, p0, p1, p2, p3);               \
  }
#include "conformance/generated/catalogue.def"

} // namespace with_hip_classes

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
