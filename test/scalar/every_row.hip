// Calls each row that the library provides, by CUDA's name and with CUDA's parameter types.
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

template <class Signature> struct Call;
template <class Result, class... Parameters> struct Call<Result(Parameters...)> {
  template <class Function> static __device__ void with(Function function, void* memory) {
    *static_cast<Result*>(memory) = function(*static_cast<Parameters*>(memory)...);
  }
};

#define CALL_hip(...)
#define CALL_adapted CALL_library
#define CALL_library(id, name, Result, Parameters)                                                 \
  extern "C" __device__ __attribute__((used)) void call_##id(void* memory) {                       \
    Call<Result Parameters>::with([](auto... x) { return __##name(x...); }, memory);               \
  }
#define HIPINTRIN_ENABLED_ROWS_ONLY
#define HIPINTRIN_ROW(family, provider, ...) CALL_##provider(__VA_ARGS__)
#include <hip/hipintrin/catalogue.def>
