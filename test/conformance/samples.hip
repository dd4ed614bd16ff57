// Functions of each shape that the harness takes, right and wrong.
#include "conformance/kernels/memory.h"
#include "conformance/kernels/scalar.h"
#include "test/conformance/samples.h"

namespace conformance {

enum class RealSign : unsigned { kept, flipped };
template <> struct NativeOf<samples::Sign> {
  using Type = RealSign;
};

namespace intrinsic {

template <class ShapeOf> struct Sample {
  using Shape = ShapeOf;
  static constexpr FunctionId function_id = FunctionId::none;
  static constexpr Properties properties{};
};

template <int last> struct NarrowFour : Sample<samples::NarrowFour> {
  __device__ samples::Floats operator()(samples::Doubles x) const {
    return {{__double2float_rz(x.lanes[0]), __double2float_rz(x.lanes[1]),
             __double2float_rz(x.lanes[2]), __double2float_rz(x.lanes[last])}};
  }
};
using narrow_four = NarrowFour<3>;
using narrow_three = NarrowFour<2>;

// As a half, the bits are 256 times too small.
template <unsigned first_nan> __device__ float widened(Narrow<e4m3> x, RealSign sign) {
  const unsigned magnitude = x.bits & 0x7f;
  const float size = magnitude >= first_nan ? __builtin_nanf("")
                                            : 256 * __half2float(__ushort_as_half(magnitude << 7));
  return (x.bits >> 7 != 0) != (sign == RealSign::flipped) ? -size : size;
}
template <unsigned first_nan> struct Widen : Sample<samples::Widen> {
  __device__ float operator()(Narrow<e4m3> x, RealSign sign) const {
    return widened<first_nan>(x, sign);
  }
};
using widen = Widen<0x7f>;
using widen_as_ieee = Widen<0x79>;
struct widen_negated : Sample<samples::WidenNegated> {
  __device__ float operator()(Narrow<e4m3> x) const { return widened<0x7f>(x, RealSign::flipped); }
};

} // namespace intrinsic

namespace memory {

__device__ unsigned add_in_two_steps(unsigned* address, unsigned value) {
  const unsigned held = __ldcg(address);
  __stcg(address, held + value);
  return held;
}

__device__ void store_two_bytes(unsigned char* address, unsigned char value) {
  if (reinterpret_cast<std::uintptr_t>(address) % 2 == 0)
    *reinterpret_cast<unsigned short*>(address) = value;
  else
    *address = value;
}

CONFORMANCE_MEMORY_FUNCTION(atomic_add, update, samples::Add, (auto... x), atomicAdd(x...))
CONFORMANCE_MEMORY_FUNCTION(racing_add, update, samples::Add, (auto... x), add_in_two_steps(x...))
CONFORMANCE_MEMORY_FUNCTION(wide_store, store, samples::StoreByte, (auto... x),
                            store_two_bytes(x...))

} // namespace memory
} // namespace conformance

CONFORMANCE_SCALAR_KERNELS(narrow_four)
CONFORMANCE_SCALAR_KERNELS(narrow_three)
CONFORMANCE_SCALAR_KERNELS(widen)
CONFORMANCE_SCALAR_KERNELS(widen_as_ieee)
CONFORMANCE_SCALAR_KERNELS(widen_negated)
CONFORMANCE_MEMORY_KERNELS(atomic_add)
CONFORMANCE_MEMORY_KERNELS(racing_add)
CONFORMANCE_MEMORY_KERNELS(wide_store)
