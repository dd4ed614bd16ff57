#pragma once

#include "support/integers.h"

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

namespace hipintrin::sim {

/// A stretch of host memory that kernels may touch. Device addresses are host addresses.
struct Region {
  enum class Kind : u8 { device, pinned, managed, registered, variables, constants, runtime };

  u64 begin = 0;
  u64 size = 0;
  Kind kind = Kind::device;

  bool contains(u64 address, u64 bytes) const {
    return bytes <= size && address - begin <= size - bytes;
  }
  bool is_writable() const { return kind != Kind::constants; }
};

/// Changes only between launches, so running waves read it without a lock.
class MemoryMap {
public:
  void add(const Region& region);
  void remove(u64 begin);
  /// The region that holds `address`, or null.
  const Region* find(u64 address) const;
  /// Says where a stray access lies, relative to the region before it.
  std::string explain(u64 address) const;
  const std::vector<Region>& regions() const { return regions_; }

private:
  const Region* last_at_or_before(u64 address) const;

  std::vector<Region> regions_; ///< In address order.
};

/// Keeps a region mapped for as long as it lives.
class Mapping {
public:
  Mapping(MemoryMap& map, const Region& region) : map_(map), begin_(region.begin) {
    map.add(region);
  }
  ~Mapping() { map_.remove(begin_); }
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;

private:
  MemoryMap& map_;
  u64 begin_;
};

struct FreeBytes {
  void operator()(std::byte* bytes) const { std::free(bytes); }
};
using Bytes = std::unique_ptr<std::byte[], FreeBytes>;

/// Uninitialised, with a gap after it so that a small overrun lands in no other region. Null if the
/// host is out of memory.
Bytes allocate_bytes(u64 size, u64 alignment = 256);

/// What fresh registers and memory hold, so that code cannot rely on zeros.
constexpr int garbage_byte = 0xcd;

} // namespace hipintrin::sim
