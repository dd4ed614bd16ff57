// Calls each function that the library provides, by CUDA's name and with CUDA's parameter types.
#include "classes.h"

namespace with_hip_classes {

template <class Signature> struct Call;
template <class Result, class... Parameters> struct Call<Result(Parameters...)> {
  template <class Function> static __device__ void with(Function function, void* memory) {
    *static_cast<Result*>(memory) = function(*static_cast<Parameters*>(memory)...);
  }
};

#define CALL_hip(...)
#define CALL_library(id, Signature, Parameters, call)                                              \
  extern "C" __device__ __attribute__((used)) void call_##id(void* memory) {                       \
    Call<Signature>::with([] Parameters { return call; }, memory);                                 \
  }
#define CATALOGUE_FUNCTION(id, name, group, provider, Signature, properties, Parameters, call,     \
                           ...)                                                                    \
  CALL_##provider(id, Signature, Parameters, call)
#include "../../conformance/generated/catalogue.def"

} // namespace with_hip_classes
