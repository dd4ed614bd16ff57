// Bit by bit, or in integers too wide to overflow.
#include "conformance/reference/reference.h"

#include <algorithm>
#include <limits>

namespace reference {
namespace {

using conformance::low_bits;
using conformance::to_word;
using Exact = __int128;

template <class T> constexpr int width = 8 * sizeof(T);
template <class T> bool bit(T x, int index) { return to_word(x) >> index & 1; }

template <class T> int count_ones(T x) {
  int count = 0;
  for (int index = 0; index < width<T>; ++index)
    count += bit(x, index);
  return count;
}

template <class T> int leading_zeros(T x) {
  int count = 0;
  while (count < width<T> && !bit(x, width<T> - 1 - count))
    ++count;
  return count;
}

template <class T> int first_set(T x) {
  for (int index = 0; index < width<T>; ++index)
    if (bit(x, index))
      return index + 1;
  return 0;
}

// Reverses the order of the fields of `Bits` bits.
template <int Bits, class T> T reverse(T x) {
  Word reversed = 0;
  for (int index = 0; index < width<T>; index += Bits)
    reversed = reversed << Bits | (to_word(x) >> index & low_bits(Bits));
  return static_cast<T>(reversed);
}

// Walks from `base`, up or down by the sign of `offset`, to the |offset|-th set bit.
unsigned nth_set(unsigned mask, unsigned base, int offset) {
  constexpr unsigned none = 0xffffffff;
  if (offset == std::numeric_limits<int>::min()) // As measured: its magnitude overflows.
    return 0;
  if (offset == 0)
    return bit(mask, static_cast<int>(base)) ? base : none;
  const int step = offset > 0 ? 1 : -1;
  for (auto index = static_cast<int>(base); index >= 0 && index < 32; index += step) {
    if (bit(mask, index))
      offset -= step;
    if (offset == 0)
      return index;
  }
  return none;
}

Word join(unsigned low, unsigned high) { return Word{high} << 32 | low; }

unsigned permute_bytes(unsigned low, unsigned high, unsigned selectors) {
  unsigned result = 0;
  for (int index = 0; index < 4; ++index)
    result |= (join(low, high) >> 8 * (selectors >> 4 * index & 7) & 0xff) << 8 * index;
  return result;
}

template <bool Left, bool Clamped>
unsigned funnel_shift(unsigned low, unsigned high, unsigned count) {
  count = Clamped ? std::min(count, 32U) : count % 32;
  return Left ? join(low, high) << count >> 32 : join(low, high) >> count;
}

template <class T, int Bias> T average(T a, T b) {
  return static_cast<T>((Exact{a} + b + Bias) >> 1);
}

template <class T> unsigned add_distance(T a, T b, unsigned sum) {
  return static_cast<unsigned>(Exact{std::max(a, b)} - std::min(a, b) + sum);
}

template <class T> T multiply_24(T a, T b) {
  const auto narrow = [](T x) {
    const bool negative = std::is_signed_v<T> && bit(x, 23);
    return Exact{x & 0xffffff} - (negative ? 1 << 24 : 0);
  };
  return static_cast<T>(narrow(a) * narrow(b));
}

// Sign extension makes the unsigned product right for signed factors too.
template <class T> T multiply_high(T a, T b) {
  return static_cast<T>(static_cast<unsigned __int128>(a) * static_cast<unsigned __int128>(b) >>
                        width<T>);
}

template <class Operation>
conformance::hipintrin_char4 each_byte(conformance::hipintrin_char4 a,
                                       conformance::hipintrin_char4 b) {
  for (int index = 0; index < 4; ++index)
    a.lanes[index] = static_cast<signed char>(Operation{}(a.lanes[index], b.lanes[index]));
  return a;
}

} // namespace

void add_integer(References& references) {
  references.add("popc", count_ones<unsigned>);
  references.add("popcll", count_ones<unsigned long long>);
  references.add("clz", leading_zeros<int>);
  references.add("clzll", leading_zeros<long long>);
  references.add("brev", reverse<1, unsigned>);
  references.add("brevll", reverse<1, unsigned long long>);
  references.add("ffs", first_set<int>);
  references.add("ffsll", first_set<long long>);
  references.add("fns", nth_set);

  references.add("byte_perm", permute_bytes);
  references.add("funnelshift_l", funnel_shift<true, false>);
  references.add("funnelshift_lc", funnel_shift<true, true>);
  references.add("funnelshift_r", funnel_shift<false, false>);
  references.add("funnelshift_rc", funnel_shift<false, true>);
  references.add("nv_bswap16", reverse<8, unsigned short>);
  references.add("nv_bswap32", reverse<8, unsigned>);
  references.add("nv_bswap64", reverse<8, unsigned long long>);

  references.add("hadd", average<int, 0>);
  references.add("rhadd", average<int, 1>);
  references.add("uhadd", average<unsigned, 0>);
  references.add("urhadd", average<unsigned, 1>);
  references.add("sad", add_distance<int>);
  references.add("usad", add_distance<unsigned>);

  references.add("mul24", multiply_24<int>);
  references.add("umul24", multiply_24<unsigned>);
  references.add("mulhi", multiply_high<int>);
  references.add("umulhi", multiply_high<unsigned>);
  references.add("mul64hi", multiply_high<long long>);
  references.add("umul64hi", multiply_high<unsigned long long>);

  references.add("hip_hc_add8pk", each_byte<std::plus<>>);
  references.add("hip_hc_sub8pk", each_byte<std::minus<>>);
  references.add("hip_hc_mul8pk", each_byte<std::multiplies<>>);
}

} // namespace reference
