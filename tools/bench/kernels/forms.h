// The kernels that measure one call. Each loads three words, calls, and stores the result; the
// empty kernel does the same with no call, so the difference between the two is the call alone.
#pragma once

#include "conformance/kernels/kernel.h"

namespace bench {

using Input = conformance::KernelInput;
using conformance::thread_index;
using conformance::Word;

// Addresses are 32-bit offsets: a wider one would leave a zero in a register for the call to use.
template <class T, class Base> CONFORMANCE_INLINE T& at(Base* base, unsigned offset) {
  return *(T*)((const char*)base + offset);
}

CONFORMANCE_INLINE Input own_input(const Input* inputs) {
  return at<const Input>(inputs, thread_index() * unsigned{sizeof(Input)});
}
CONFORMANCE_INLINE unsigned own_offset() { return thread_index() * unsigned{sizeof(Word)}; }

// All that is not the call is done before this, and none of the call can be. The instruction, which
// has no effect, tells the cycle model where to start.
#define BENCH_START(constraint, input)                                                             \
  asm volatile("s_setprio 0"                                                                       \
               : constraint(input.words[0]), constraint(input.words[1]),                           \
                 constraint(input.words[2]));                                                      \
  __builtin_amdgcn_sched_barrier(0)

CONFORMANCE_INLINE unsigned pinned(unsigned offset) {
  asm volatile("" : "+v"(offset));
  return offset;
}

template <class Bits> CONFORMANCE_INLINE void store(Word* results, unsigned offset, Bits bits) {
  at<Bits>(results, offset) = bits;
}

template <class Call> CONFORMANCE_INLINE void single(const Input* inputs, Word* results) {
  Input input = own_input(inputs);
  const unsigned offset = pinned(own_offset());
  BENCH_START("+v", input);
  store(results, offset, Call::call(input));
}

template <class Call> struct WithConstant {
  static CONFORMANCE_INLINE auto call(const Input& input) {
    return Call::call(Call::with_constant(input));
  }
};

template <class Call> CONFORMANCE_INLINE void constant(const Input* inputs, Word* results) {
  single<WithConstant<Call>>(inputs, results);
}

template <class Call> CONFORMANCE_INLINE void uniform(const Input* inputs, Word* results) {
  Input input = inputs[0];
  const unsigned offset = pinned(own_offset());
  BENCH_START("+s", input);
  store(results, offset, Call::call(input));
}

// Constants may be hoisted, as in a real loop.
template <class Call> CONFORMANCE_INLINE void loop(const Input* inputs, Word* results) {
  Input input = own_input(inputs);
  const unsigned offset = pinned(own_offset());
  decltype(Call::call(input)) bits = 0;
#pragma clang loop unroll(disable)
  for (int trip = 0; trip < BENCH_TRIPS; ++trip) {
    BENCH_START("+v", input);
    bits = Call::call(input);
    asm volatile("" : : "v"(bits));
  }
  store(results, offset, bits);
}

// Gives some register's contents, in no instruction.
struct Nothing {
  static CONFORMANCE_INLINE unsigned call(const Input& /*input*/) {
    unsigned bits;
    asm volatile("" : "=v"(bits));
    return bits;
  }
  static CONFORMANCE_INLINE Input with_constant(Input input) { return input; }
};

} // namespace bench

#define BENCH_KERNEL(form, name, ...) CONFORMANCE_KERNEL(form##_##name, bench::form<__VA_ARGS__>)
