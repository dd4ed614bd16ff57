#include "ops/atomics.h"

#include "ops/integers.h"

#include <atomic>

#include <cmath>

namespace hipintrin::sim {
namespace {

template <class T, class Update> Atomic atomic(Update, bool takes_second = false) {
  using Bits = UnsignedOf<T>;
  return {
      [](std::byte* target, u64 data, u64 second) -> u64 {
        const auto as_value = [](u64 bits) { return std::bit_cast<T>(static_cast<Bits>(bits)); };
        const std::atomic_ref cell(*reinterpret_cast<Bits*>(target));
        Bits old = cell.load();
        while (!cell.compare_exchange_weak(
            old,
            std::bit_cast<Bits, T>(Update{}(as_value(old), as_value(data), as_value(second))))) {
        }
        return old;
      },
      sizeof(T), takes_second};
}

template <class T> void define_integers(Table<Atomic>& table) {
  using Signed = std::make_signed_t<T>;
  // Before gfx11, only LDS mnemonics give a type.
  const auto add = [&](const std::string& old_name, std::string names, const Atomic& operation) {
    if (!old_name.empty())
      names += " " + old_name + (sizeof(T) == 8 ? "_x2" : "");
    table.add(typed<T>(names.c_str()), operation);
  };
  add("swap", "swap_b* wrxchg_b* storexchg_b*", atomic<T>([](T, T data, T) { return data; }));
  add("cmpswap", "cmpswap_b* cmpst_b* cmpstore_b*",
      atomic<T>([](T old, T data, T expected) { return old == expected ? data : old; }, true));
  add("add", "add_u*", atomic<T>([](T old, T data, T) { return old + data; }));
  add("sub", "sub_u*", atomic<T>([](T old, T data, T) { return old - data; }));
  add("", "rsub_u*", atomic<T>([](T old, T data, T) { return data - old; }));
  add("csub", "csub_u* sub_clamp_u*",
      atomic<T>([](T old, T data, T) { return old - smaller(old, data); }));
  add("", "cond_sub_u*",
      atomic<T>([](T old, T data, T) { return old >= data ? old - data : old; }));
  add("umin", "min_u*", atomic<T>([](T old, T data, T) { return smaller(old, data); }));
  add("umax", "max_u*", atomic<T>([](T old, T data, T) { return larger(old, data); }));
  add("smin", "min_i*",
      atomic<Signed>([](Signed old, Signed data, Signed) { return smaller(old, data); }));
  add("smax", "max_i*",
      atomic<Signed>([](Signed old, Signed data, Signed) { return larger(old, data); }));
  add("and", "and_b*", atomic<T>([](T old, T data, T) { return old & data; }));
  add("or", "or_b*", atomic<T>([](T old, T data, T) { return old | data; }));
  add("xor", "xor_b*", atomic<T>([](T old, T data, T) { return old ^ data; }));
  add("", "mskor_b*", atomic<T>([](T old, T mask, T bits) { return (old & ~mask) | bits; }, true));
  add("inc", "inc_u*", atomic<T>([](T old, T limit, T) { return old >= limit ? 0 : old + 1; }));
  add("dec", "dec_u*",
      atomic<T>([](T old, T limit, T) { return old == 0 || old > limit ? limit : old - 1; }));
}

// IEEE 754's minimumNumber: a NaN loses, and -0 is below +0.
template <class T> T least_number(T a, T b) {
  if (std::isnan(a))
    return std::isnan(b) ? a + b : b;
  return b < a || (b == a && std::signbit(b)) ? b : a;
}

template <class T> void define_floats(Table<Atomic>& table) {
  table.add(typed<T>("add_#"), atomic<T>([](T old, T data, T) { return old + data; }));
  table.add(typed<T>(sizeof(T) == 4 ? "min_# min_num_# fmin" : "min_# min_num_# fmin_x2"),
            atomic<T>([](T old, T data, T) { return least_number(old, data); }));
  table.add(typed<T>(sizeof(T) == 4 ? "max_# max_num_# fmax" : "max_# max_num_# fmax_x2"),
            atomic<T>([](T old, T data, T) { return -least_number(-old, -data); }));
}

struct HalfPair {
  Half low, high;
};

struct BFloatPair {
  BFloat low, high;
};

} // namespace

const Atomic* find_atomic(const std::string& name) {
  static const Table<Atomic>* const table = [] {
    auto* all = new Table<Atomic>;
    define_integers<u32>(*all);
    define_integers<u64>(*all);
    define_floats<float>(*all);
    define_floats<double>(*all);
    all->add("pk_add_f16", atomic<HalfPair>([](HalfPair a, HalfPair b, HalfPair) {
               return HalfPair{to_half(widen(a.low) + widen(b.low)),
                               to_half(widen(a.high) + widen(b.high))};
             }));
    all->add("pk_add_bf16", atomic<BFloatPair>([](BFloatPair a, BFloatPair b, BFloatPair) {
               return BFloatPair{to_bfloat(to_float(a.low) + to_float(b.low)),
                                 to_bfloat(to_float(a.high) + to_float(b.high))};
             }));
    return all;
  }();
  return table->find(name);
}

} // namespace hipintrin::sim
