// HIPINTRIN_CHECK_MASKS: reports a bad mask or width with the place of the call.
#pragma once
#pragma clang system_header

#ifdef HIPINTRIN_CHECK_MASKS

#include "mask_fault.h"

namespace hipintrin {
namespace detail {

struct CallSite {
  const char* file;
  int line;
};

// A message to the host's standard error, as assert() writes one. printf's is buffered, and ROCm 6
// ends a program that traps without flushing.
class ErrorMessage {
public:
  __device__ explicit ErrorMessage(const char* format) { *this << format; }
  __device__ ErrorMessage& operator<<(const char* text) {
    unsigned length = 1;
    while (text[length - 1] != 0)
      ++length;
    descriptor_ = __ockl_fprintf_append_string_n(descriptor_, text, length, false);
    return *this;
  }
  __device__ ErrorMessage& operator<<(int number) {
    descriptor_ = __ockl_fprintf_append_args(descriptor_, 1, number, 0, 0, 0, 0, 0, 0, false);
    return *this;
  }
  __device__ void end_with(Mask mask, int width, int thread) {
    __ockl_fprintf_append_args(descriptor_, 3, mask, width, thread, 0, 0, 0, 0, true);
  }

private:
  unsigned long long descriptor_ = __ockl_fprintf_stderr_begin();
};

__device__ static inline void check_mask(CallSite site, Mask mask, int width, int size) {
  const int thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  const int threads = blockDim.x * blockDim.y * blockDim.z;
  const auto fault = static_cast<MaskFault>((find_mask_fault)(mask, width, threads, thread, size));
  if (fault == MaskFault::none)
    return;
  // Lanes that have exited may be named, and cannot be told from lanes that are in another branch.
  const bool is_fatal = fault != MaskFault::named_lane_absent;
  const char* finding =
      fault == MaskFault::bad_width          ? "the width is not a power of two from 1 to 64"
      : fault == MaskFault::caller_not_named ? "the mask leaves out the calling lane"
      : fault == MaskFault::masks_differ     ? "lanes in the mask passed different masks"
                                             : "the mask names a lane that is not at this call, "
                                               "which is right only if that lane has exited";
  ErrorMessage message("%s:%d: hipintrin %s: %s (mask 0x%llx, width %d, thread %d)\n");
  message << site.file << site.line << (is_fatal ? "error" : "warning") << finding;
  message.end_with(size == 32 ? mask & 0xffffffff : mask, width, thread);
  if (is_fatal)
    __builtin_trap();
}

// A 32-bit mask names lanes of the caller's half of the wave, in the native model too.
template <class MaskT> HIPINTRIN_WRAPPER void check(CallSite site, MaskT mask, int width) {
  check_mask(site, any_mask(mask), width, sizeof(MaskT) == 8 ? warp_size : 32);
}

} // namespace detail
} // namespace hipintrin

#define HIPINTRIN_AND_CALL_SITE , const char *file = __builtin_FILE(), int line = __builtin_LINE()
#define HIPINTRIN_CHECK(mask, width) hipintrin::detail::check({file, line}, mask, width)
// The mask as the symbols take it.
#define HIPINTRIN_CHECKED(mask) (HIPINTRIN_CHECK(mask, detail::warp_size), detail::warp_mask(mask))

#else

#define HIPINTRIN_AND_CALL_SITE
#define HIPINTRIN_CHECK(mask, width) static_cast<void>(hipintrin::detail::any_mask(mask))
#define HIPINTRIN_CHECKED(mask) detail::warp_mask(mask)

#endif
