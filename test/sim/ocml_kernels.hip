// One kernel for each row of ocml_functions.def.
#include <hip/hip_runtime.h>

#include "conformance/common/values.h"

using conformance::from_word;
using conformance::Input;
using conformance::Word;
using Half = _Float16;

// OCML leaves division to the compiler.
extern "C" __device__ Half quotient_f16(Half a, Half b) { return a / b; }
extern "C" __device__ float quotient_f32(float a, float b) { return a / b; }
extern "C" __device__ double quotient_f64(double a, double b) { return a / b; }

template <class Result, class... Arguments>
__device__ void apply(Result (*function)(Arguments...), const Input* inputs, Word* results) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  [&]<std::size_t... index>(std::index_sequence<index...>) {
    results[thread] =
        conformance::to_word(function(from_word<Arguments>(inputs[thread].words[index])...));
  }(std::index_sequence_for<Arguments...>{});
}

#define PARAMETERS_1(T) T
#define PARAMETERS_2(T) T, T
#define PARAMETERS_3(T) T, T, T
#define FUNCTION(symbol, Result, Argument, arity, operation, rounding, bound)                      \
  extern "C" __device__ Result symbol(PARAMETERS_##arity(Argument));                               \
  extern "C" __global__ void run_##symbol(const Input* inputs, Word* results) {                    \
    apply(static_cast<Result (*)(PARAMETERS_##arity(Argument))>(symbol), inputs, results);         \
  }
#include "ocml_functions.def"
