#include "machine/host_services.h"

#include "machine/device_printf.h"
#include "support/diagnostics.h"
#include "translate/program.h"

#include <cstdio>
#include <cstring>

namespace hipintrin::sim {
namespace {

constexpr u64 packet_count = 256;
constexpr u32 printf_service = 2, memory_service = 3;

/// The device library's allocator starts from this much zeroed state, and then asks for slabs.
constexpr u64 heap_state_bytes = 128 << 10, slab_bytes = 2 << 20;

} // namespace

/// The layout that the device library expects. Its stacks hold packet numbers, with a count of
/// reuses in the upper bits; 0 ends a stack.
struct HostServices::Shared {
  struct Header {
    u64 next, active_lanes;
    u32 service;
    std::atomic<u32> is_pending;
  };

  Header* header_array = nullptr;
  void* payload_array = nullptr;
  void* doorbell = nullptr;
  u64 free_stack = packet_count - 1;
  std::atomic<u64> ready_stack = 0;
  u64 index_mask = packet_count - 1;

  alignas(64) std::array<u64, 8> signal = {};
  std::array<Header, packet_count> headers = {};
  std::array<std::array<Payload, max_wave_size>, packet_count> payloads;
};

HostServices::HostServices(MemoryMap& memory)
    : memory_(memory), shared_(std::make_unique_for_overwrite<Shared>()) {
  shared_->header_array = shared_->headers.data();
  shared_->payload_array = shared_->payloads.data();
  shared_->doorbell = shared_->signal.data();
  for (u64 i = 1; i < packet_count; ++i)
    shared_->headers[i].next = i - 1;
  memory.add({hostcall_buffer(), sizeof(Shared), Region::Kind::runtime});
}

HostServices::~HostServices() = default;

u64 HostServices::hostcall_buffer() const { return address_of(shared_.get()); }

u64 HostServices::heap() {
  if (!heap_) {
    heap_ = allocate_bytes(heap_bytes, slab_bytes);
    if (!heap_)
      stop("there is no memory for the device heap");
    std::memset(heap_.get(), 0, heap_state_bytes);
    heap_blocks_ = {{0, heap_state_bytes}, {heap_bytes, 0}};
    memory_.add({address_of(heap_.get()), heap_bytes, Region::Kind::runtime});
  }
  return address_of(heap_.get());
}

void HostServices::serve(Wave& sleeper) {
  if (shared_->ready_stack == 0)
    return;
  sleeper.use_host_mode(HostMode::nearest);
  const std::scoped_lock lock(mutex_);
  for (u64 top = shared_->ready_stack.exchange(0); top != 0;) {
    const u64 index = top % packet_count;
    Shared::Header& header = shared_->headers[index];
    top = header.next;
    if (header.service != printf_service && header.service != memory_service)
      sleeper.fault(sleeper.step->block->instructions.front(),
                    printed("hostcall service %u is not simulated", header.service));
    for_each_set_lane(header.active_lanes, [&](unsigned lane) {
      Payload& payload = shared_->payloads[index][lane];
      header.service == printf_service ? print(payload) : manage_heap(payload);
    });
    header.is_pending = 0;
  }
}

/// A message comes in pieces of up to seven words, each after a descriptor.
void HostServices::print(Payload& payload) {
  constexpr u64 begins = 1, ends = 2, to_stderr = 1;
  u64& descriptor = payload[0];
  const u64 id = descriptor & begins ? next_message_++ : descriptor >> 8;
  std::vector<u64>& message = messages_[id];
  message.insert(message.end(), payload.begin() + 1,
                 payload.begin() + 1 + bit_field(descriptor, 5, 3));
  if (!(descriptor & ends) || message.empty()) {
    descriptor = id << 8;
    return;
  }
  const std::string text = format_device_printf(std::span{message}.subspan(1));
  std::FILE* stream = message[0] & to_stderr ? stderr : stdout;
  descriptor = std::fwrite(text.data(), 1, text.size(), stream);
  std::fflush(stream);
  messages_.erase(id);
}

/// Frees the address in the first word, or else allocates the size in the second.
void HostServices::manage_heap(Payload& payload) {
  const u64 base = address_of(heap_.get()), size = payload[1];
  if (payload[0] != 0) {
    heap_blocks_.erase(payload[0] - base);
    return;
  }
  u64 gap_start = 0;
  for (const auto [offset, used] : heap_blocks_) {
    if (gap_start < offset && size <= offset - gap_start) {
      heap_blocks_[gap_start] = size;
      payload[0] = base + gap_start;
      return;
    }
    gap_start = align_up(offset + used, size == slab_bytes ? slab_bytes : 4096);
  }
}

} // namespace hipintrin::sim
