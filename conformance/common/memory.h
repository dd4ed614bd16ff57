// What the memory kernels and their check agree on.
//
// A work-group has one cell for each thread, which starts as that thread's first argument. Each
// thread then makes one access, with its other arguments.
#pragma once

#include "conformance/common/signature.h"

namespace conformance {

// All but a store return what the cell held.
enum class MemoryKind { load, store, update };

// A work-group's results are these, one after another, each with room for a value of every thread.
enum class Plane { returned, final_cells, live_cells };
inline constexpr unsigned plane_count = 3;

constexpr std::size_t place_of(Plane plane, std::size_t thread) {
  return (thread / workgroup_size * plane_count + static_cast<unsigned>(plane)) * workgroup_size +
         thread % workgroup_size;
}

// Alone, a thread takes its neighbour's cell. When they contend, the work-groups take turns to
// crowd into 1, 2, 4, 8, 16 and 32 cells, with idle ones between.
constexpr unsigned cell_of(unsigned thread, bool contends) {
  return contends ? thread % (1U << thread / workgroup_size % 6) * 2 : thread % workgroup_size ^ 1;
}

} // namespace conformance
