#include "machine/launch.h"

#include "machine/profile.h"
#include "support/diagnostics.h"
#include "support/settings.h"

#include <cstring>

namespace hipintrin::sim {
namespace {

/// What a kernel can reach through its hidden arguments and its first SGPRs, as HSA and ROCm's
/// device library lay it out.
struct LaunchRecords {
  struct Packet {
    u16 header, dimensions;
    std::array<u16, 4> workgroup_size;
    Extent grid_size;
    u32 scratch_bytes, lds_bytes;
    u64 kernel_object, kernarg, reserved, completion_signal;
  } packet;
  struct Queue {
    std::array<u64, 8> unused;
    u32 shared_aperture_high, private_aperture_high;
  } queue;
  struct GridSync {
    u64 multi_grid_state;
    u32 grid_id, grid_count;
    u64 threads_before, threads_in_all;
    std::array<u32, 2> barrier;
    u32 workgroups;
  } grid_sync;
};

u16 dimensions_of(const Launch& launch) {
  const auto is_used = [&](unsigned axis) {
    return launch.workgroups[axis] > 1 || launch.workgroup_size[axis] > 1;
  };
  return is_used(2) ? 3 : is_used(1) ? 2 : 1;
}

LaunchRecords records_for(const Launch& launch, const Dispatch& dispatch) {
  LaunchRecords records = {};
  records.packet.dimensions = dimensions_of(launch);
  for (unsigned axis = 0; axis < 3; ++axis) {
    records.packet.workgroup_size[axis] = launch.workgroup_size[axis];
    records.packet.grid_size[axis] = launch.workgroups[axis] * launch.workgroup_size[axis];
  }
  records.packet.scratch_bytes = dispatch.scratch_bytes;
  records.packet.lds_bytes = dispatch.lds_bytes;
  records.packet.kernarg = dispatch.kernarg;
  records.queue.shared_aperture_high = shared_aperture >> 32;
  records.queue.private_aperture_high = private_aperture >> 32;
  records.grid_sync.grid_count = 1;
  records.grid_sync.threads_in_all = volume(launch.workgroups) * volume(launch.workgroup_size);
  records.grid_sync.workgroups = volume(launch.workgroups);
  return records;
}

u64 hidden_argument(const std::string& kind, const Launch& launch, const LaunchRecords& records,
                    HostServices& services) {
  const auto along_axis = [&](const Extent& extent) {
    return extent[kind.ends_with('x') ? 0 : kind.ends_with('y') ? 1 : 2];
  };
  if (kind.starts_with("hidden_block_count_"))
    return along_axis(launch.workgroups);
  if (kind.starts_with("hidden_group_size_"))
    return along_axis(launch.workgroup_size);
  if (kind == "hidden_heap_v1")
    return services.heap();
  if (kind == "hidden_printf_buffer")
    stop("buffered printf is not simulated; compile with -mprintf-kind=hostcall");
  const std::pair<const char*, u64> values[] = {
      {"hidden_grid_dims", records.packet.dimensions},
      {"hidden_dynamic_lds_size", launch.dynamic_lds_bytes},
      {"hidden_hostcall_buffer", services.hostcall_buffer()},
      {"hidden_multigrid_sync_arg", launch.is_cooperative ? address_of(&records.grid_sync) : 0},
      {"hidden_queue_ptr", address_of(&records.queue)},
      {"hidden_shared_base", records.queue.shared_aperture_high},
      {"hidden_private_base", records.queue.private_aperture_high}};
  for (const auto& [name, value] : values)
    if (kind == name)
      return value;
  return 0; // Remainders, global offsets and what only OpenCL uses.
}

void write_arguments(std::byte* kernarg, const Launch& launch, const LaunchRecords& records,
                     HostServices& services) {
  const Kernel& kernel = *launch.kernel;
  std::copy_n(launch.packed_arguments.begin(),
              std::min<u64>(launch.packed_arguments.size(), kernel.kernarg_bytes), kernarg);
  void* const* next = launch.arguments;
  for (const KernelArgument& argument : kernel.arguments) {
    if (argument.is_hidden()) {
      const u64 value = hidden_argument(argument.kind, launch, records, services);
      std::memcpy(kernarg + argument.offset, &value, std::min<u64>(argument.size, sizeof value));
    } else if (next) {
      std::memcpy(kernarg + argument.offset, *next++, argument.size);
    }
  }
}

} // namespace

void Machine::launch(const Launch& launch) {
  const Kernel& kernel = *launch.kernel;
  // Compilers merge argument loads, and may read a little past the last.
  const u64 kernarg_bytes = align_up(kernel.kernarg_bytes + 64, 64);
  const Bytes kernarg = allocate_bytes(kernarg_bytes);
  std::memset(kernarg.get(), 0, kernarg_bytes);

  Dispatch dispatch{.kernel = &kernel, .memory = &memory, .services = &services_};
  dispatch.workgroups = launch.workgroups;
  dispatch.workgroup_size = launch.workgroup_size;
  dispatch.lds_bytes = kernel.lds_bytes + launch.dynamic_lds_bytes;
  dispatch.scratch_bytes =
      align_up(kernel.scratch_bytes + (kernel.uses_dynamic_stack ? stack_bytes : 0), 16);
  dispatch.kernarg = address_of(kernarg.get());
  dispatch.start_clock = clock_;
  dispatch.is_cooperative = launch.is_cooperative;
  dispatch.records_path = !settings().profile.empty();
  alignas(64) LaunchRecords records = records_for(launch, dispatch);
  dispatch.packet = address_of(&records.packet);
  dispatch.queue = address_of(&records.queue);
  write_arguments(kernarg.get(), launch, records, services_);

  const Mapping mapped_kernarg(memory, {dispatch.kernarg, kernarg_bytes, Region::Kind::constants});
  const Mapping mapped_records(memory,
                               {address_of(&records), sizeof records, Region::Kind::runtime});
  clock_ = (dispatch.records_path ? run_profiled(dispatch, settings().profile) : run(dispatch))
               .end_clock;
}

} // namespace hipintrin::sim
