// Launching kernels, and their attributes and occupancy.
#include "hip/runtime.h"
#include "support/diagnostics.h"

using namespace hipintrin::sim;

namespace {

struct CallConfiguration {
  dim3 grid, block;
  size_t shared_bytes;
  hipStream_t stream;
};

thread_local std::vector<CallConfiguration> call_configurations;

hipFunction_t registered(const void* stub) { return handle_of(Locked()->find_kernel(stub)); }

/// How many workgroups one compute unit holds, going by threads and LDS.
int resident_blocks(const Kernel& kernel, u64 threads, u64 dynamic_lds_bytes) {
  const u64 lds = std::max<u64>(kernel.lds_bytes + dynamic_lds_bytes, 1);
  return static_cast<int>(
      std::min(max_threads_per_compute_unit / align_up(threads, kernel.wave_size),
               kernel.owner->target().lds_bytes() / lds));
}

/// What is wrong with a launch's shape, or "".
std::string check_shape(const Launch& launch) {
  const Kernel& kernel = *launch.kernel;
  const u32 most_threads = std::min(kernel.max_threads, max_threads_per_block);
  for (unsigned axis = 0; axis < 3; ++axis) {
    const u64 threads = u64{launch.workgroups[axis]} * launch.workgroup_size[axis];
    if (threads == 0 || threads > UINT32_MAX || (axis > 0 && launch.workgroups[axis] > UINT16_MAX))
      return "a dimension of its grid is 0 or too large";
    if (launch.workgroup_size[axis] > most_threads || volume(launch.workgroup_size) > most_threads)
      return printed("its blocks may have at most %u threads", most_threads);
  }
  const u64 lds = kernel.owner->target().lds_bytes();
  if (launch.dynamic_lds_bytes > lds || kernel.lds_bytes + launch.dynamic_lds_bytes > lds)
    return printed("a block may have at most %lu bytes of shared memory", lds);
  if (kernel.scratch_bytes > max_scratch_bytes)
    return printed("a thread may have at most %lu bytes of scratch", max_scratch_bytes);
  return "";
}

hipError_t start(const Launch& launch) {
  if (!launch.kernel)
    return fail(hipErrorInvalidDeviceFunction, "the launch names no kernel of this program");
  const Kernel& kernel = *launch.kernel;
  const auto refuse = [&](hipError_t error, const std::string& reason) {
    return fail(error, "cannot launch " + kernel.readable_name() + ": " + reason);
  };
  if (const std::string problem = check_shape(launch); !problem.empty())
    return refuse(hipErrorInvalidConfiguration, problem);
  if (!launch.arguments && launch.packed_arguments.empty() && !kernel.arguments.empty() &&
      !kernel.arguments.front().is_hidden())
    return refuse(hipErrorInvalidValue, "it was given no arguments");
  if (launch.is_cooperative &&
      volume(launch.workgroups) >
          u64{compute_units} *
              resident_blocks(kernel, volume(launch.workgroup_size), launch.dynamic_lds_bytes))
    return refuse(hipErrorCooperativeLaunchTooLarge, "its blocks cannot all be resident at once");
  Locked()->machine.launch(launch);
  return hipSuccess;
}

Launch launch_of(hipFunction_t function, dim3 grid, dim3 block, u64 shared_bytes,
                 void** arguments) {
  return {kernel_of(function),
          {grid.x, grid.y, grid.z},
          {block.x, block.y, block.z},
          shared_bytes,
          arguments};
}

std::span<const std::byte> packed_arguments(void** extra) {
  const std::byte* data = nullptr;
  std::size_t size = 0;
  for (; extra; extra += 2) {
    if (extra[0] == HIP_LAUNCH_PARAM_BUFFER_POINTER)
      data = static_cast<const std::byte*>(extra[1]);
    else if (extra[0] == HIP_LAUNCH_PARAM_BUFFER_SIZE)
      size = *static_cast<const std::size_t*>(extra[1]);
    else
      break;
  }
  return {data, data ? size : 0};
}

} // namespace

hipError_t __hipPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem,
                                      hipStream_t stream) {
  call_configurations.push_back({gridDim, blockDim, sharedMem, stream});
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3* gridDim, dim3* blockDim, size_t* sharedMem,
                                     hipStream_t* stream) {
  if (call_configurations.empty())
    return fail(hipErrorMissingConfiguration);
  const CallConfiguration& top = call_configurations.back();
  std::tie(*gridDim, *blockDim, *sharedMem, *stream) =
      std::tie(top.grid, top.block, top.shared_bytes, top.stream);
  call_configurations.pop_back();
  return hipSuccess;
}

hipError_t hipLaunchKernel(const void* function_address, dim3 numBlocks, dim3 dimBlocks,
                           void** args, size_t sharedMemBytes, hipStream_t) {
  return start(launch_of(registered(function_address), numBlocks, dimBlocks, sharedMemBytes, args));
}

hipError_t hipLaunchCooperativeKernel(const void* f, dim3 gridDim, dim3 blockDimX,
                                      void** kernelParams, unsigned sharedMemBytes, hipStream_t) {
  Launch launch = launch_of(registered(f), gridDim, blockDimX, sharedMemBytes, kernelParams);
  launch.is_cooperative = true;
  return start(launch);
}

hipError_t hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY,
                                 unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY,
                                 unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t,
                                 void** kernelParams, void** extra) {
  Launch launch = launch_of(f, {gridDimX, gridDimY, gridDimZ}, {blockDimX, blockDimY, blockDimZ},
                            sharedMemBytes, kernelParams);
  launch.packed_arguments = packed_arguments(extra);
  return start(launch);
}

hipError_t hipFuncGetAttributes(hipFuncAttributes* attr, const void* func) {
  const Kernel* kernel = kernel_of(registered(func));
  if (!kernel)
    return fail(hipErrorInvalidDeviceFunction);
  hipFuncAttributes attributes = {};
  attributes.localSizeBytes = kernel->scratch_bytes;
  attributes.sharedSizeBytes = kernel->lds_bytes;
  attributes.maxDynamicSharedSizeBytes =
      static_cast<int>(kernel->owner->target().lds_bytes() - kernel->lds_bytes);
  attributes.maxThreadsPerBlock = static_cast<int>(kernel->max_threads);
  attributes.numRegs = static_cast<int>(kernel->vgprs);
  return give(attr, attributes);
}

hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc) {
  const Kernel* kernel = kernel_of(hfunc);
  if (!kernel)
    return fail(hipErrorInvalidHandle);
  switch (attrib) {
  case HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
    return give(value, kernel->max_threads);
  case HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES:
    return give(value, kernel->lds_bytes);
  case HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES:
    return give(value, kernel->scratch_bytes);
  case HIP_FUNC_ATTRIBUTE_NUM_REGS:
    return give(value, kernel->vgprs);
  default:
    return fail(hipErrorInvalidValue,
                printed("hipFuncGetAttribute: attribute %d is not simulated", attrib));
  }
}

// Hints, which AMD's GPUs have no use for either.
hipError_t hipFuncSetAttribute(const void*, hipFuncAttribute, int) { return hipSuccess; }
hipError_t hipFuncSetCacheConfig(const void*, hipFuncCache_t) { return hipSuccess; }

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f,
                                                              int blockSize,
                                                              size_t dynSharedMemPerBlk) {
  if (!f || blockSize <= 0)
    return fail(f ? hipErrorInvalidValue : hipErrorInvalidDeviceFunction);
  return give(numBlocks, resident_blocks(*kernel_of(f), blockSize, dynSharedMemPerBlk));
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, const void* f,
                                                        int blockSize, size_t dynSharedMemPerBlk) {
  return hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, registered(f), blockSize,
                                                            dynSharedMemPerBlk);
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, const void* f,
                                                                 int blockSize,
                                                                 size_t dynSharedMemPerBlk,
                                                                 unsigned) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
}

hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f,
                                                   size_t dynSharedMemPerBlk, int blockSizeLimit) {
  if (!f || !blockSize)
    return fail(f ? hipErrorInvalidValue : hipErrorInvalidDeviceFunction);
  const Kernel& kernel = *kernel_of(f);
  const auto most = static_cast<int>(std::max(kernel.max_threads, 1U));
  *blockSize = blockSizeLimit > 0 ? std::min(blockSizeLimit, most) : most;
  return give(gridSize, compute_units * resident_blocks(kernel, *blockSize, dynSharedMemPerBlk));
}

hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, const void* f,
                                             size_t dynSharedMemPerBlk, int blockSizeLimit) {
  return hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, registered(f),
                                                 dynSharedMemPerBlk, blockSizeLimit);
}
