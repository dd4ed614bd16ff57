#include "ops/addressing.h"

#include "machine/dispatch.h"
#include "support/diagnostics.h"

namespace hipintrin::sim {
namespace {

class Resolver {
public:
  u8 bypassed_queues = bit_of(Queue::vector) | bit_of(Queue::lds);

  Resolver(Wave& wave, const Addressing& access) : wave_(wave), access_(access) {}

  std::byte* global(unsigned lane, u64 address) {
    if (!last_.contains(address, access_.bytes)) [[unlikely]]
      last_ = region_for(lane, address);
    return pointer_to(address);
  }

  std::byte* lds(unsigned lane, u32 offset) const { return within(wave_.lds, "LDS", lane, offset); }

  std::byte* scratch(unsigned lane, u32 offset) const {
    const std::size_t size = wave_.dispatch->scratch_bytes;
    return within({wave_.scratch + lane * size, size}, "scratch", lane, offset);
  }

  std::byte* flat(unsigned lane, u64 address) {
    const bool is_shared = address >> 32 == shared_aperture >> 32;
    bypassed_queues &= ~bit_of(is_shared ? Queue::lds : Queue::vector);
    if (is_shared)
      return lds(lane, address);
    return address >> 32 == private_aperture >> 32 ? scratch(lane, address) : global(lane, address);
  }

  /// A raw buffer reads zeros beyond its end, and drops writes there.
  std::byte* raw_buffer(unsigned lane, u64 base, u64 size, u64 offset) {
    alignas(16) static thread_local std::array<std::byte, 16> zeros, dropped;
    if (offset >= size)
      return access_.writes ? &(dropped = {})[0] : zeros.data();
    if (offset + access_.bytes > size)
      stray(lane, "the end of a buffer, where a partial access is not simulated");
    return global(lane, base + offset);
  }

private:
  std::byte* within(std::span<std::byte> memory, const char* name, unsigned lane,
                    u32 offset) const {
    if (u64{offset} + access_.bytes > memory.size()) [[unlikely]]
      stray(lane, name, offset, memory.size());
    return memory.data() + offset;
  }

  [[gnu::noinline]] Region region_for(unsigned lane, u64 address) const {
    const MemoryMap& memory = *wave_.dispatch->memory;
    const Region* region = memory.find(address);
    if (!region || !region->contains(address, access_.bytes) ||
        (access_.writes && !region->is_writable()))
      stray(lane, memory.explain(address));
    return *region;
  }

  [[noreturn, gnu::noinline]] void stray(unsigned lane, const char* name, u32 offset,
                                         u64 size) const {
    stray(lane, printed("%s address 0x%x, where the kernel has %lu bytes", name, offset, size));
  }

  [[noreturn]] void stray(unsigned lane, const std::string& place) const {
    wave_.fault(*access_.instruction,
                printed("out-of-bounds access: lane %u %s %u bytes at %s", lane,
                        access_.writes ? "writes" : "reads", access_.bytes, place.c_str()));
  }

  Wave& wave_;
  const Addressing& access_;
  Region last_;
};

} // namespace

u64 Addressing::resolve(Wave& wave, LanePointers& pointers) const {
  static constexpr std::array<u32, max_wave_size> zeros = {};
  const u32* lows = low ? wave[*low] : zeros.data();
  const u32* highs = high ? wave[*high] : zeros.data();
  const u64 uniform = base.pair(wave) + offset, exec = wave.exec();
  Resolver resolver(wave, *this);
  const auto resolve_with = [&](auto locate) {
    for_each_set_lane(exec, [&](unsigned lane) {
      pointers[lane] = locate(lane, uniform + (lows[lane] | u64{highs[lane]} << 32));
    });
  };

  switch (space) {
  case Space::global:
    resolve_with([&](unsigned lane, u64 address) { return resolver.global(lane, address); });
    break;
  case Space::flat:
    resolve_with([&](unsigned lane, u64 address) { return resolver.flat(lane, address); });
    if (delivers)
      wave.bypassed_queues = resolver.bypassed_queues;
    break;
  case Space::scratch:
    resolve_with([&](unsigned lane, u32 address) { return resolver.scratch(lane, address); });
    break;
  case Space::lds:
    resolve_with([&](unsigned lane, u32 address) { return resolver.lds(lane, address); });
    break;
  case Space::buffer: {
    const u64 start = (wave.pair(resource) & low_bits(48)) + base.word(wave);
    if (wave[resource + 3] & buffer_adds_lane_id) {
      // Scratch is interleaved by lane, so a whole wave's offsets are that much larger.
      resolve_with([&](unsigned lane, u64) {
        return resolver.scratch(lane, static_cast<u32>(start) / wave.size + lows[lane] + offset);
      });
    } else if (bit_field(wave[resource + 1], 16, 14) == 0) {
      resolve_with([&](unsigned lane, u64) {
        return resolver.raw_buffer(lane, start, wave[resource + 2],
                                   static_cast<u32>(lows[lane] + offset));
      });
    } else {
      wave.fault(*instruction, "a buffer with a stride is not simulated");
    }
  }
  }
  if (is_atomic)
    for_each_set_lane(exec, [&](unsigned lane) {
      if (address_of(pointers[lane]) % bytes != 0)
        wave.fault(*instruction, printed("lane %u makes a misaligned atomic access", lane));
    });
  return exec;
}

const std::byte* resolve_scalar_load(Wave& wave, const Instruction& at, u64 address, u32 bytes) {
  const MemoryMap& memory = *wave.dispatch->memory;
  const Region* region = memory.find(address);
  // Compilers widen a scalar load as far as its alignment makes that safe.
  if (!region || (!region->contains(address, bytes) && address % std::bit_ceil(bytes) != 0))
    wave.fault(at, printed("out-of-bounds access: the wave reads %u bytes at %s", bytes,
                           memory.explain(address).c_str()));
  return pointer_to(address);
}

} // namespace hipintrin::sim
