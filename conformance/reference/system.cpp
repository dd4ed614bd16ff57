// What a load or a store leaves in its cell.
#include "conformance/reference/reference.h"

namespace reference {
namespace {

template <class T> void add_accesses(References& references) {
  const std::string suffix = "_" + std::to_string(8 * sizeof(T));
  for (const char* load : {"ldca", "ldcg", "ldcs", "ldlu", "ldcv"})
    references.add(load + suffix, [](T held) { return held; });
  for (const char* store : {"stwb", "stcg", "stcs", "stwt"})
    references.add(store + suffix, [](T /*held*/, T value) { return value; });
}

} // namespace

void add_system(References& references) {
  add_accesses<unsigned char>(references);
  add_accesses<conformance::hipintrin_uint4>(references);
}

} // namespace reference
