// In CUDA's model, every function has CUDA's result type. This is only compiled.
// lint-flags: -DHIPINTRIN_WARP32
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <type_traits>

template <class Signature> struct Call;
template <class Result, class... Parameters> struct Call<Result(Parameters...)> {
  template <class Function> static __device__ void has_type(Function function, void* memory) {
    using Actual = decltype(function(*static_cast<Parameters*>(memory)...));
    static_assert(std::is_same_v<Actual, Result>);
  }
};

// A lambda is for the host too unless it says otherwise, and both must agree.
#define CHECK_TYPE(name, ...)                                                                      \
  Call<__VA_ARGS__>::has_type([] __device__(auto&... x) { return __##name(x...); }, memory);       \
  Call<__VA_ARGS__>::has_type([](auto&... x) { return __##name(x...); }, memory);

__device__ void result_types(void* memory) {
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  CHECK_TYPE(name, Result Parameters)
#include <hip/hipintrin/catalogue.def>
#define HIPINTRIN_WARP_ROW(family, id, name, Result, Parameters) CHECK_TYPE(name, Result Parameters)
#include <hip/hipintrin/warp_catalogue.def>
#define HIPINTRIN_SYSTEM_ROW(name, Result, Parameters) CHECK_TYPE(name, Result Parameters)
#define HIPINTRIN_LOAD_ROW(name, policy) CHECK_TYPE(name, short(const short*))
#define HIPINTRIN_STORE_ROW(name, policy) CHECK_TYPE(name, void(short*, short))
#include <hip/hipintrin/system_catalogue.def>

  // Arguments of other types take CUDA's overloads.
  CHECK_TYPE(ffs, int(unsigned))
  CHECK_TYPE(ffsll, int(unsigned long))
  CHECK_TYPE(shfl_sync, int(unsigned, unsigned char, int))
  CHECK_TYPE(shfl_xor_sync, int(unsigned, bool, int, int))
  CHECK_TYPE(reduce_add_sync, int(unsigned, short))
  CHECK_TYPE(reduce_or_sync, unsigned(unsigned, int))
}
