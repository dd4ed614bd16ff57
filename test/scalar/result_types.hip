// In CUDA's model, every function has CUDA's result type. This is only compiled.
// lint-flags: -DHIPINTRIN_WARP32
#include "classes.h"

#include <type_traits>

namespace with_hip_classes {

template <class Signature> struct Call;
template <class Result, class... Parameters> struct Call<Result(Parameters...)> {
  template <class Function> static __device__ void has_type(Function function, void* memory) {
    using Actual = decltype(function(*static_cast<Parameters*>(memory)...));
    static_assert(std::is_same_v<Actual, Result>);
  }
};

// A lambda is for the host too unless it says otherwise, and both must agree.
#define CHECK_CALL(Signature, Parameters, call)                                                    \
  Call<Signature>::has_type([] __device__ Parameters { return call; }, memory);                    \
  Call<Signature>::has_type([] Parameters { return call; }, memory);
#define CHECK_TYPE(name, Signature) CHECK_CALL(Signature, (auto&... x), name(x...))

__device__ void result_types(void* memory) {
#define CATALOGUE_FUNCTION(id, name, group, provider, Signature, properties, Parameters, call,     \
                           ...)                                                                    \
  CHECK_CALL(Signature, Parameters, call)
#define CATALOGUE_SIGNATURE CHECK_TYPE
#include "../../conformance/generated/catalogue.def"

  // Arguments of other types take CUDA's overloads.
  CHECK_TYPE(__ffs, int(unsigned))
  CHECK_TYPE(__ffsll, int(unsigned long))
  CHECK_TYPE(__shfl_sync, int(unsigned, unsigned char, int))
  CHECK_TYPE(__shfl_xor_sync, int(unsigned, bool, int, int))
  CHECK_TYPE(__reduce_add_sync, int(unsigned, short))
  CHECK_TYPE(__reduce_or_sync, unsigned(unsigned, int))
}

} // namespace with_hip_classes
