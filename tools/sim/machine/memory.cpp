#include "machine/memory.h"

#include "support/diagnostics.h"

#include <algorithm>

namespace hipintrin::sim {

void MemoryMap::add(const Region& region) {
  regions_.insert(std::ranges::upper_bound(regions_, region.begin, {}, &Region::begin), region);
}

void MemoryMap::remove(u64 begin) {
  const auto found = std::ranges::lower_bound(regions_, begin, {}, &Region::begin);
  if (found != regions_.end() && found->begin == begin)
    regions_.erase(found);
}

const Region* MemoryMap::last_at_or_before(u64 address) const {
  const auto next = std::ranges::upper_bound(regions_, address, {}, &Region::begin);
  return next == regions_.begin() ? nullptr : &next[-1];
}

const Region* MemoryMap::find(u64 address) const {
  const Region* region = last_at_or_before(address);
  return region && region->contains(address, 1) ? region : nullptr;
}

std::string MemoryMap::explain(u64 address) const {
  constexpr u64 nearby = 1 << 16;
  const Region* region = last_at_or_before(address);
  if (!region || address - region->begin >= region->size + nearby)
    return printed("address 0x%lx, which is in no allocation", address);
  return printed("address 0x%lx, offset %lu of a%s allocation of %lu bytes", address,
                 address - region->begin, region->is_writable() ? "n" : " read-only", region->size);
}

Bytes allocate_bytes(u64 size, u64 alignment) {
  constexpr u64 gap = 1024, largest = u64{1} << 39;
  if (size > largest)
    return nullptr;
  return Bytes(
      static_cast<std::byte*>(std::aligned_alloc(alignment, align_up(size + gap, alignment))));
}

} // namespace hipintrin::sim
