// The hardware's ways to move data between lanes. A row is 16 lanes, and a bank four of a row's.
// In all of them but read_lane, an inactive source lane reads as 0.
#pragma once

#include "support/types.h"
#include "target/instructions.h"
#include "target/isa.h"

namespace hipintrin::target {

constexpr int row_size = 16;

// Cross-row DPP controls are gfx9's; RDNA has permlane and row_xmask in their place.
constexpr bool has_wave_dpp = !is_rdna;
// Before 21, LLVM moves a permlane into a divergent branch, where its source lanes are inactive.
constexpr bool has_permlane = is_rdna && __clang_major__ >= 21;
constexpr bool has_row_xmask = is_rdna;
constexpr bool has_row_share = isa >= Isa::gfx90a;

// These have no builtin in every supported clang.
#if HIPINTRIN_WAVE_SIZE == 64
using WaveMask = u64;
__attribute__((convergent)) WaveMask llvm_ballot(bool) __asm__("llvm.amdgcn.ballot.i64");
bool llvm_inverse_ballot(WaveMask) __asm__("llvm.amdgcn.inverse.ballot.i64");
#else
using WaveMask = u32;
__attribute__((convergent)) WaveMask llvm_ballot(bool) __asm__("llvm.amdgcn.ballot.i32");
bool llvm_inverse_ballot(WaveMask) __asm__("llvm.amdgcn.inverse.ballot.i32");
#endif

// One instruction, where the whole number takes two on 64 lanes.
inline int lane_up_to_32() { return static_cast<int>(__builtin_amdgcn_mbcnt_lo(~0U, 0)); }

inline int lane_id() {
  const auto low = static_cast<u32>(lane_up_to_32());
  const u32 lane = wave_size == 64 ? __builtin_amdgcn_mbcnt_hi(~0U, low) : low;
  __builtin_assume(lane < wave_size);
  return static_cast<int>(lane);
}

inline WaveMask ballot(bool predicate) { return llvm_ballot(predicate); }
inline WaveMask active_lanes() { return ballot(true); }

// Whether this lane is in a mask that is the same for the whole wave. It needs no lane number.
inline bool is_among(u64 lanes) { return llvm_inverse_ballot(static_cast<WaveMask>(lanes)); }

inline u32 read_lane(u32 value, int lane) {
  return static_cast<u32>(__builtin_amdgcn_readlane(static_cast<int>(value), lane));
}
inline u32 read_first_lane(u32 value) {
  return static_cast<u32>(__builtin_amdgcn_readfirstlane(static_cast<int>(value)));
}

// A lane's number times four. Bits above the wave's lanes are ignored.
enum class LaneAddress : u32 {};
inline LaneAddress address_of(int lane) { return LaneAddress{static_cast<u32>(lane) << 2}; }

inline u32 permute(u32 value, LaneAddress source) {
  return static_cast<u32>(
      __builtin_amdgcn_ds_bpermute(static_cast<int>(source), static_cast<int>(value)));
}

// DPP controls, named for the lane that lane i reads.
namespace dpp {
constexpr int quad(int a, int b, int c, int d) { return a | b << 2 | c << 4 | d << 6; }
constexpr int quad_xor(int n) { return quad(n, 1 ^ n, 2 ^ n, 3 ^ n); }
constexpr int own_lane = quad_xor(0);
constexpr int row_above(int n) { return 0x100 + n; }  // i + n, or 0 outside the row
constexpr int row_below(int n) { return 0x110 + n; }  // i - n, or 0 outside the row
constexpr int row_rotate(int n) { return 0x120 + n; } // i - n, wrapping
constexpr int row_xor_8 = row_rotate(8);
constexpr int wave_above_1 = 0x130;
constexpr int wave_below_1 = 0x138;
constexpr int row_xor_15 = 0x140;
constexpr int row_xor_7 = 0x141;
constexpr int row_share(int n) { return 0x150 + n; }
constexpr int row_xor(int n) { return 0x160 + n; }
constexpr int all = 0xf;
} // namespace dpp

// Lanes outside `rows` and `banks` get `old`. bound_ctrl is always set: without it, what an
// inactive source gives differs between targets.
template <int control, int rows, int banks> u32 move_over(u32 old, u32 value) {
  return static_cast<u32>(__builtin_amdgcn_update_dpp(
      static_cast<int>(old), static_cast<int>(value), control, rows, banks, true));
}

// Those lanes are left undefined.
template <int control, int rows = dpp::all, int banks = dpp::all> u32 move(u32 value) {
  return static_cast<u32>(
      __builtin_amdgcn_mov_dpp(static_cast<int>(value), control, rows, banks, true));
}

// ds_swizzle patterns. They stay within 32 lanes.
namespace swizzles {
constexpr int bitwise(int keep, int set, int flip) { return keep | set << 5 | flip << 10; }
constexpr int rotate_above(int n) { return 0xc000 | n << 5; } // i + n, wrapping
} // namespace swizzles

template <int pattern> u32 swizzle(u32 value) {
  return static_cast<u32>(__builtin_amdgcn_ds_swizzle(static_cast<int>(value), pattern));
}

// Position i of a row reads the other row's position that nibble i of `selectors` names.
constexpr u64 same_positions = 0xfedc'ba98'7654'3210;
inline u32 from_other_row([[maybe_unused]] u32 value, [[maybe_unused]] u64 selectors) {
#if HIPINTRIN_WAVE_SIZE == 32
  return v_permlanex16(value, value, low_word(selectors), high_word(selectors), false, true);
#else
  __builtin_unreachable();
#endif
}

inline u32 first_of_other_row(u32 value) {
  if constexpr (has_permlane)
    return from_other_row(value, 0);
  else
    return swizzle<swizzles::bitwise(row_size, 0, row_size)>(value);
}

} // namespace hipintrin::target
