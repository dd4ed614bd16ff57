// The two kernels of a memory function. As in scalar.h, only CONFORMANCE_MEMORY_KERNELS(id) needs
// the function to exist.
#pragma once

#include "conformance/common/memory.h"
#include "conformance/kernels/native_types.h"

namespace conformance {

template <class Access, MemoryKind kind, class Effect> struct MemoryKernels;

template <class Access, MemoryKind kind, class Value, class... Operands>
struct MemoryKernels<Access, kind, Value(Value, Operands...)> {
  using Shape = Caller<Value(Value, Operands...)>;
  using Cell = NativeTypes::Native<Value>;

  template <bool contends>
  static CONFORMANCE_INLINE void run(const KernelInput* inputs, Word* results) {
    constexpr unsigned words = constant<Shape::signature.result.words()>;
    const unsigned thread = thread_index();
    const unsigned self = thread % workgroup_size;
    auto* const cells =
        reinterpret_cast<Cell*>(results + place_of(Plane::live_cells, thread - self) * words);

    const auto access = [&](const Cell& first, const auto&... operands) -> Cell {
      cells[self] = first;
      __syncthreads();
      Cell* const address = cells + cell_of(thread, contends);
      if constexpr (kind == MemoryKind::store)
        return Access{}(address, operands...), first;
      else
        return Access{}(address, operands...);
    };
    const auto returned = Shape::template call<NativeTypes>(
        access, own_words<constant<Shape::signature.input_words()>>(inputs));
    __syncthreads();
    store_result(results, place_of(Plane::returned, thread), returned);
    store_result(results, place_of(Plane::final_cells, thread),
                 to_word(NativeTypes::receive<Value>(cells[self])));
  }
};

#define CONFORMANCE_MEMORY_FUNCTION(id, kind, Effect, Parameters, call)                            \
  struct access_##id {                                                                             \
    CONFORMANCE_INLINE auto operator() Parameters const { return call; }                           \
  };                                                                                               \
  using id = MemoryKernels<access_##id, MemoryKind::kind, Effect>;

namespace memory {
#define CATALOGUE_MEMORY(id, name, group, ...) CONFORMANCE_MEMORY_FUNCTION(id, __VA_ARGS__)
#include "conformance/generated/catalogue.def"
} // namespace memory

} // namespace conformance

// Not CONFORMANCE_KERNEL, whose __restrict__ would say that no other thread writes the cells.
#define CONFORMANCE_MEMORY_KERNEL(name, ...)                                                       \
  extern "C" __global__ void __launch_bounds__(conformance::workgroup_size)                        \
      name(const conformance::KernelInput* inputs, conformance::Word* results) {                   \
    __VA_ARGS__(inputs, results);                                                                  \
  }

#define CONFORMANCE_MEMORY_KERNELS(id)                                                             \
  CONFORMANCE_MEMORY_KERNEL(run_##id, conformance::memory::id::run<false>)                         \
  CONFORMANCE_MEMORY_KERNEL(contended_##id, conformance::memory::id::run<true>)
