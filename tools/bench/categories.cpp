#include "tools/bench/categories.h"

#include <regex>

namespace bench {

const CategoryInfo& describe(Category category) {
  static constexpr CategoryInfo categories[] = {
      {"butterfly", "Butterfly sum", {3, 3, 0}},
      {"shuffle", "Shuffle patterns", {2, 2, 0}},
      {"directed_conversion", "Directed conversions to float and double", {2, 2}},
      {"bits", "byte_perm, fns, left funnel shifts, ffs, halving adds", {2}},
      {"reduction", "Reductions with a run-time mask", {2, 2}},
      {"full_reduction", "Full-warp reductions, against rocPRIM", {{}, 1, 0}},
      {"match", "Matches", {{}, 2, 0}},
      {"byte_simd", "Byte-wise SIMD", {2, 2}},
      {"directed_arithmetic", "Directed add, mul and fma", {{}, 2}},
      {"float_to_word", "Float to 32-bit integer", {{}, {}, 0}},
      {"double_to_word", "Double to 32-bit integer", {{}, {}, 0}},
      {"float_to_wide", "Float and double to 64-bit integer", {{}, {}, 5}},
      {"other", "The rest, where the alternative is right", {{}, {}, 0}},
      {"corrected", "The rest, where the alternative is wrong", {}},
      {"workload", "Whole kernels", {{}, {}, {}, true}},
  };
  return categories[static_cast<int>(category)];
}

Category category_of_scalar(const std::string& id) {
  static const std::pair<std::regex, Category> rules[] = {
      {std::regex("^(u?int|u?ll|double)2(float|double)_r[zud]$"), Category::directed_conversion},
      {std::regex("^(byte_perm|fns|funnelshift_lc?|ffs(ll)?|u?r?hadd)$"), Category::bits},
      {std::regex("^v[a-z]+4$"), Category::byte_simd},
      {std::regex("^([fd](add|sub|mul)2?|fmaf?|fmaf_ieee|ffma2)_r[zud]$"),
       Category::directed_arithmetic},
      {std::regex("^float2u?int_"), Category::float_to_word},
      {std::regex("^double2u?int_"), Category::double_to_word},
      {std::regex("^(float|double)2u?ll_"), Category::float_to_wide},
  };
  for (const auto& [pattern, category] : rules)
    if (std::regex_search(id, pattern))
      return category;
  return Category::other;
}

} // namespace bench
