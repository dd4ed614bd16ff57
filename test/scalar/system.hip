// The functions of <hip/hipintrin/system.h>. With an argument, it traps.
#include "expect.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace {

constexpr unsigned largest = 16;
constexpr unsigned char untouched = 0xee;

// The middle third is accessed, and the rest shows an access that is too wide.
alignas(largest) __device__ unsigned char memory[3 * largest];

template <class T, class Load, class Store> __device__ void round_trip(Load load, Store store) {
  alignas(T) unsigned char pattern[sizeof(T)];
  for (unsigned index = 0; index < sizeof(T); ++index)
    pattern[index] = unknown(0x81 + index);
  T value;
  __builtin_memcpy(static_cast<void*>(&value), pattern, sizeof value);
  for (unsigned char& byte : memory)
    byte = untouched;

  T* const address = unknown(reinterpret_cast<T*>(memory + largest));
  store(address, value);
  const T loaded = load(address);
  __builtin_memcpy(pattern, &loaded, sizeof loaded);
  bool right = memory[largest - 1] == untouched && memory[largest + sizeof(T)] == untouched;
  for (unsigned index = 0; index < sizeof(T); ++index)
    right &= memory[largest + index] == 0x81 + index && pattern[index] == 0x81 + index;
  EXPECT(right);
}

#define ROUND_TRIP(load, store)                                                                    \
  round_trip<T>([](const T* p) { return load(p); }, [](T* p, const T& x) { store(p, x); })

template <class T> __global__ void moves_every_byte() {
  ROUND_TRIP(__ldca, __stwb);
  ROUND_TRIP(__ldcg, __stcg);
  ROUND_TRIP(__ldcs, __stcs);
  ROUND_TRIP(__ldlu, hipintrin::stwb);
  ROUND_TRIP(__ldcv, __stwt);
}

__device__ float real;

// The bitcode moves integers, which must not let the compiler reorder them around floats.
__global__ void orders_with_typed_accesses(float* address) {
  *address = 1;
  __stwb(address, 2);
  EXPECT(*address == 2);
  *address = 3;
  EXPECT(__ldca(address) == 3);
  *address = 4;
  EXPECT(__ldcs(address) == 4);
}

__device__ int flag;
__device__ int message;

// A plain load would be read once, and the loop would never end.
__global__ void sees_another_wave() {
  if (threadIdx.x == 0) {
    while (__ldcg(&flag) == 0)
      __nanosleep(100);
    EXPECT(__ldcv(&message) == 42);
  } else if (threadIdx.x == 64) {
    __nanosleep(unknown(5000U));
    __stwt(&message, 42);
    __threadfence();
    __stcg(&flag, 1);
  }
}

__device__ unsigned spaces_of(const void* address) {
  return __isGlobal(address) << 2 | __isShared(address) << 1 | __isLocal(address);
}

__global__ void tells_address_spaces_apart() {
  __shared__ int shared;
  int local = 0;
  EXPECT(spaces_of(&flag) == 4 && spaces_of(unknown(&flag)) == 4);
  EXPECT(spaces_of(&shared) == 2 && spaces_of(unknown(&shared)) == 2);
  EXPECT(spaces_of(&local) == 1 && spaces_of(unknown(&local)) == 1);
}

__global__ void traps() { __trap(); }

} // namespace

int main(int argc, char**) {
  if (argc > 1)
    traps<<<1, 1>>>();
  moves_every_byte<signed char><<<1, 1>>>();
  moves_every_byte<short><<<1, 1>>>();
  moves_every_byte<char4><<<1, 1>>>();
  moves_every_byte<double><<<1, 1>>>();
  moves_every_byte<float4><<<1, 1>>>();
  moves_every_byte<__half><<<1, 1>>>();
  moves_every_byte<__half2><<<1, 1>>>();
  moves_every_byte<__hip_bfloat162><<<1, 1>>>();
  void* address = nullptr;
  if (hipGetSymbolAddress(&address, HIP_SYMBOL(real)) != hipSuccess)
    return 1;
  orders_with_typed_accesses<<<1, 1>>>(static_cast<float*>(address));
  sees_another_wave<<<1, 128>>>();
  tells_address_spaces_apart<<<1, 1>>>();
  return device_verdict();
}
