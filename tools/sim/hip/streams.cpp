// Streams and events. Work is never pending, so there is nothing to wait for.
#include "hip/runtime.h"
#include "support/clock.h"

#include <optional>

using namespace hipintrin::sim;

struct ihipStream_t {
  unsigned flags;
};

struct ihipEvent_t {
  std::optional<double> recorded_at;
};

namespace {

bool is_created(hipStream_t stream) { return address_of(stream) > address_of(hipStreamPerThread); }

hipError_t check_event(hipEvent_t event) {
  return event ? hipSuccess : fail(hipErrorInvalidHandle);
}

} // namespace

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  return give(stream, stream ? new ihipStream_t{flags} : nullptr);
}
hipError_t hipStreamCreate(hipStream_t* stream) { return hipStreamCreateWithFlags(stream, 0); }
hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int) {
  return hipStreamCreateWithFlags(stream, flags);
}

hipError_t hipStreamDestroy(hipStream_t stream) {
  if (!is_created(stream))
    return fail(hipErrorInvalidHandle);
  delete stream;
  return hipSuccess;
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  return give(flags, is_created(stream) ? stream->flags : 0);
}
hipError_t hipStreamGetPriority(hipStream_t, int* priority) { return give(priority, 0); }
hipError_t hipStreamGetDevice(hipStream_t, hipDevice_t* device) { return give(device, 0); }
int hipGetStreamDeviceId(hipStream_t) { return 0; }
hipError_t hipStreamIsCapturing(hipStream_t, hipStreamCaptureStatus* pCaptureStatus) {
  return give(pCaptureStatus, hipStreamCaptureStatusNone);
}

hipError_t hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority) {
  for (int* priority : {leastPriority, greatestPriority})
    if (priority)
      *priority = 0;
  return hipSuccess;
}

hipError_t hipDeviceSynchronize() {
  const Locked wait_for_other_threads;
  return hipSuccess;
}
hipError_t hipStreamSynchronize(hipStream_t) { return hipDeviceSynchronize(); }
hipError_t hipStreamQuery(hipStream_t) { return hipDeviceSynchronize(); }
hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t event, unsigned) {
  return check_event(event);
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData,
                                unsigned) {
  if (!callback)
    return fail(hipErrorInvalidValue);
  callback(stream, hipSuccess, userData);
  return hipSuccess;
}

hipError_t hipLaunchHostFunc(hipStream_t, hipHostFn_t fn, void* userData) {
  if (!fn)
    return fail(hipErrorInvalidValue);
  fn(userData);
  return hipSuccess;
}

hipError_t hipEventCreate(hipEvent_t* event) {
  return give(event, event ? new ihipEvent_t : nullptr);
}
hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned) { return hipEventCreate(event); }
hipError_t hipEventSynchronize(hipEvent_t event) { return check_event(event); }
hipError_t hipEventQuery(hipEvent_t event) { return check_event(event); }

hipError_t hipEventDestroy(hipEvent_t event) {
  const hipError_t error = check_event(event);
  delete event;
  return error;
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t) {
  if (event)
    event->recorded_at = seconds_now();
  return check_event(event);
}

/// The time that the simulation took, which says nothing of a GPU's.
hipError_t hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop) {
  if (!start || !stop || !start->recorded_at || !stop->recorded_at)
    return fail(hipErrorInvalidHandle);
  return give(ms, 1000 * (*stop->recorded_at - *start->recorded_at));
}
