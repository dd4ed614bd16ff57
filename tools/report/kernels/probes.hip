// Asks the hardware what its manuals leave open. probes.cpp has the questions and the answers that
// the simulator assumes. LLVM pads no hazard inside asm, so each statement has more waits than any
// needs.
#include "conformance/kernels/kernel.h"

namespace {

using conformance::from_word;
using Input = conformance::KernelInput;
using conformance::to_word;
using conformance::Word;

#define PADDED(instructions) "s_nop 7\n\t" instructions "\n\ts_nop 7"
#define SWAP_NEIGHBOURS " quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf"
#define SET_ROUNDING(fields)                                                                       \
  "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), " #fields "\n\ts_nop 7\n\t"
#ifdef __GFX11__
#define AFTER_TRANSCENDENTAL "s_waitcnt_depctr 0xfff\n\t"
#else
#define AFTER_TRANSCENDENTAL "s_nop 7\n\t"
#endif

// The body gives a result from `x`, and `lane`.
#define PROBE(name, Type, ...)                                                                     \
  CONFORMANCE_KERNEL(name, [](const Input* inputs, Word* results) {                                \
    const unsigned thread = conformance::thread_index();                                           \
    [[maybe_unused]] const unsigned lane = thread % 32;                                            \
    [[maybe_unused]] const Type x = pinned(from_word<Type>(inputs[thread].words[0]));              \
    results[thread] = to_word(__VA_ARGS__);                                                        \
  })

template <class T> __device__ T pinned(T value) {
  asm volatile("" : "+v"(value));
  return value;
}

// What `read` gets in the lanes that take part. Every lane holds 0x100 more than its number.
template <class Read> __device__ int among(bool takes_part, unsigned lane, Read read) {
  const int own = pinned(static_cast<int>(0x100 + lane));
  return takes_part ? pinned(read(own)) : 0;
}

constexpr int old_value = 7;
template <int control, bool bound_ctrl> __device__ int dpp(int value) {
  return __builtin_amdgcn_update_dpp(pinned(old_value), value, control, 0xf, 0xf, bound_ctrl);
}
constexpr int swap_neighbours = 0xb1;

#define ONE_INSTRUCTION(text, Result, ...)                                                         \
  [=] {                                                                                            \
    Result result;                                                                                 \
    asm volatile(PADDED(text) : "=&v"(result) : __VA_ARGS__);                                      \
    return result;                                                                                 \
  }()

// The fewest cycles that 256 dependent steps took. Some counters have only 20 bits.
template <class Step> __device__ unsigned cycles_of(float x, Step step) {
  unsigned fewest = ~0U;
#pragma unroll 1
  for (int attempt = 0; attempt < 8; ++attempt) {
    const Word start = __builtin_readcyclecounter();
    x = pinned(x);
#pragma unroll
    for (int count = 0; count < 256; ++count)
      x = step(x);
    x = pinned(x);
    fewest = min(fewest, static_cast<unsigned>(__builtin_readcyclecounter() - start) & 0xfffff);
  }
  return fewest;
}

template <class Move> __device__ unsigned cycles_of_sum(float x, Move move) {
  return cycles_of(x, [=](float sum) { return sum + __int_as_float(move(__float_as_int(sum))); });
}

} // namespace

PROBE(dpp_inactive, int, among(lane % 2 == 0, lane, dpp<swap_neighbours, false>))
PROBE(dpp_inactive_bound, int, among(lane % 2 == 0, lane, dpp<swap_neighbours, true>))
// With a constant address, LLVM would read the lane directly.
PROBE(permute_inactive, int, among(lane % 2 == 0, lane, [](int own) {
        return __builtin_amdgcn_ds_bpermute(pinned(4), own);
      }))
PROBE(swizzle_inactive, int,
      among(lane % 2 == 0, lane, [](int own) { return __builtin_amdgcn_ds_swizzle(own, 0x041f); }))
PROBE(dpp_reversed_float, int,
      ONE_INSTRUCTION("v_subrev_f32_dpp %0, %1, %2" SWAP_NEIGHBOURS, float,
                      "v"(static_cast<float>(lane)), "v"(16.F * static_cast<float>(lane + 1))))

#ifdef __GFX9__
#define REVERSED_SUBTRACTION "v_subrev_u32_dpp"
PROBE(row_broadcast_unfed, int, among(true, lane, dpp<0x142, false>))
#else
#define REVERSED_SUBTRACTION "v_subrev_nc_u32_dpp"
PROBE(permlane_inactive, int, among(lane < 16, lane, [](int own) {
        return __builtin_amdgcn_permlanex16(own, own, 0, 0, false, true);
      }))
#endif
PROBE(dpp_reversed_integer, int,
      ONE_INSTRUCTION(REVERSED_SUBTRACTION " %0, %1, %2" SWAP_NEIGHBOURS, unsigned, "v"(lane),
                      "v"(16 * (lane + 1))))

#ifdef __gfx950__
PROBE(permlane_swap_partial, int, among(lane < 16, lane, [](int own) {
        int other = old_value;
        asm volatile(PADDED("v_permlane16_swap_b32 %0, %1") : "+v"(own), "+v"(other));
        return other;
      }))
#endif

PROBE(nan_to_word, float, ONE_INSTRUCTION("v_cvt_i32_f32 %0, %1", int, "v"(x)))
PROBE(nan_to_floor, float, ONE_INSTRUCTION("v_cvt_flr_i32_f32 %0, %1", int, "v"(x)))
PROBE(nan_to_nearest, float, ONE_INSTRUCTION("v_cvt_rpi_i32_f32 %0, %1", int, "v"(x)))
PROBE(half_nan_to_short, int,
      static_cast<short>(__builtin_bit_cast(_Float16, static_cast<short>(x))))
PROBE(half_nan_to_ushort, int,
      static_cast<unsigned short>(__builtin_bit_cast(_Float16, static_cast<short>(x))))
PROBE(half_default_nan, int,
      __builtin_bit_cast(unsigned short,
                         static_cast<_Float16>(__builtin_bit_cast(_Float16, static_cast<short>(x)) +
                                               __builtin_bit_cast(_Float16,
                                                                  static_cast<short>(x >> 16)))))

PROBE(
    narrowing_field, double,
    ONE_INSTRUCTION(SET_ROUNDING(1) "v_cvt_f32_f64 %0, %1\n\ts_nop 7\n\t" SET_ROUNDING(0) "s_nop 0",
                    float, "v"(x)))
#define RCP_UNDER(fields)                                                                          \
  ONE_INSTRUCTION(                                                                                 \
      SET_ROUNDING(fields) "v_rcp_f32 %0, %1\n\t" AFTER_TRANSCENDENTAL SET_ROUNDING(0) "s_nop 0",  \
      unsigned, "v"(x))
PROBE(rcp_under_mode, float, RCP_UNDER(5) - RCP_UNDER(10))

PROBE(rcp, float, __builtin_amdgcn_rcpf(x))
PROBE(rsq, float, __builtin_amdgcn_rsqf(x))
PROBE(root, float, __builtin_amdgcn_sqrtf(x))
PROBE(power, float, __builtin_amdgcn_exp2f(x))
PROBE(logarithm, float, __builtin_amdgcn_logf(x))
PROBE(sine, float, __builtin_amdgcn_sinf(x))
PROBE(rcp_double, double, __builtin_amdgcn_rcp(x))
PROBE(rsq_double, double, __builtin_amdgcn_rsq(x))

PROBE(cost_of_add, float, cycles_of(x, [=](float sum) { return sum + x; }))
PROBE(cost_of_directed_add, float, cycles_of(x, [=](float sum) { return __fadd_ru(sum, x); }))
PROBE(cost_of_dpp, float, cycles_of_sum(x, [](int sum) {
        return __builtin_amdgcn_mov_dpp(sum, swap_neighbours, 0xf, 0xf, true);
      }))
PROBE(cost_of_swizzle, float,
      cycles_of_sum(x, [](int sum) { return __builtin_amdgcn_ds_swizzle(sum, 0x041f); }))
PROBE(cost_of_permute, float, cycles_of_sum(x, [=](int sum) {
        return __builtin_amdgcn_ds_bpermute(static_cast<int>(4 * (lane ^ 1)), sum);
      }))
