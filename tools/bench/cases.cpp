#include "tools/bench/cases.h"

#include "conformance/common/catalogue.h"

#include <fnmatch.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace bench {
namespace {

using conformance::Input;
using conformance::Random;
using conformance::Signature;
using conformance::Word;
using conformance::workgroup_size;

// Floats between 1 and 100, of either sign, keep alternatives on their ordinary paths.
Batch typical_scalars(const Signature& signature) {
  Random random(1);
  Batch batch{"", std::vector<Input>(workgroup_size)};
  for (Input& input : batch.inputs) {
    for (unsigned index = 0; index < signature.arity; ++index) {
      const conformance::Layout layout = signature.arguments[index];
      input.words[index] = layout.map(0, [&](Word) {
        const double magnitude = 1 + random.below(99'000'000) / 1e6;
        const double real = random.one_in(2) ? magnitude : -magnitude;
        return layout.element.is_float()
                   ? encode(layout.element, real)
                   : random.bits() & conformance::low_bits(layout.element.bits);
      });
    }
  }
  return batch;
}

enum class Masks { full, prefix, dense, sparse, groups };
enum class Values { equal, few, distinct };

Word mask_for(Masks masks, unsigned lane) {
  switch (masks) {
  case Masks::full:
    return ~Word{0};
  case Masks::prefix:
    return 0x07ff'ffff;
  case Masks::dense:
    return 0xfbff'f7df'feff'7ff7;
  case Masks::sparse:
    return 0x0400'2010'8002'0101;
  case Masks::groups:
    break;
  }
  return Word{0x1111'1111'1111'1111} << lane % 4;
}

Batch warp_inputs(Masks masks, Values values, unsigned warp_size) {
  Batch batch;
  for (unsigned thread = 0; thread < workgroup_size; ++thread) {
    const unsigned lane = thread % warp_size;
    const unsigned index =
        values == Values::distinct ? thread : thread % (values == Values::few ? 4 : 1);
    // An ordinary float in each half, and so an ordinary double too.
    const Word value = conformance::to_word(1.F + static_cast<float>(index)) * 0x1'0000'0001;
    const Word mask = mask_for(masks, lane) & conformance::low_bits(warp_size);
    batch.inputs.push_back({{value, lane, (mask >> lane & 1) != 0 ? mask : 0}});
  }
  return batch;
}

Batch workload_inputs(unsigned workgroups, unsigned items) {
  Random random(2);
  const auto real = [&] {
    return conformance::to_word(static_cast<float>(random.between(-8'000'000, 8'000'000) / 1e6));
  };
  Batch batch{"", std::vector<Input>(std::size_t{workgroups} * workgroup_size), items};
  for (Input& input : batch.inputs) {
    for (Word& word : std::span(input.words, batch.input_words)) {
      word = real();
      word |= real() << 32;
    }
  }
  return batch;
}

// Random words would leave __fns nothing to find.
Batch typical_searches(const Signature& signature) {
  Batch batch = typical_scalars(signature);
  for (Input& input : batch.inputs)
    input = {{input.words[0], input.words[1] % 16, 1 + input.words[2] % 4}};
  return batch;
}

Case scalar_case(const std::string& id, const Signature& signature) {
  const auto typical = id == "fns" ? typical_searches : typical_scalars;
  return {id,
          Case::Kind::scalar,
          category_of_scalar(id),
          id,
          [=](unsigned) { return typical(signature); },
          signature};
}

Case warp_case(const std::string& id, Category category, Masks masks, Values values) {
  return {id,
          Case::Kind::warp,
          category,
          id,
          [=](unsigned warp_size) { return warp_inputs(masks, values, warp_size); },
          std::nullopt};
}

Case workload_case(const std::string& name, const std::string& size, unsigned workgroups,
                   unsigned items) {
  const std::string id = name + "_" + size;
  return {id,
          Case::Kind::workload,
          Category::workload,
          id + ", " + name + ", " + std::to_string(items),
          [=](unsigned) { return workload_inputs(workgroups, items); },
          std::nullopt};
}

std::vector<Case> all_cases() {
  const std::pair<const char*, Signature> functions[] = {
#define CATALOGUE_FUNCTION(id, ...) {#id, conformance::scalar::id::signature},
#include "conformance/generated/catalogue.def"
  };
  std::vector<Case> cases;
  for (const auto& [id, signature] : functions)
    if (signature.arity <= conformance::KernelInput::capacity) // all that a kernel here loads
      cases.push_back(scalar_case(id, signature));

#define BENCH_WARP_CASE(id, category, masks, values, ...)                                          \
  cases.push_back(warp_case(#id, Category::category, Masks::masks, Values::values));
#include "tools/bench/kernels/warp_cases.def"

  for (const char* name : {"softmax", "layer_norm", "prefix_sum", "radix_pass", "quantised_dot",
                           "histogram_by_key", "interval_newton", "stochastic_quantisation"}) {
    cases.push_back(workload_case(name, "small", 2, 1));
    cases.push_back(workload_case(name, "large", 512, 32));
  }
  return cases;
}

} // namespace

std::string name_of(Form form) {
  constexpr const char* names[] = {"single", "constant", "uniform", "loop"};
  return names[static_cast<int>(form)];
}

std::string name_of(Interface interface) {
  constexpr const char* names[] = {"header", "c_abi", "rdc", "warp32"};
  return names[static_cast<int>(interface)];
}

std::vector<Usage> Case::usages(bool timed) const {
  const Form form = timed && kind != Kind::workload ? Form::loop : Form::single;
  std::vector<Usage> all = {{Interface::header, form},
                            {Interface::rdc, form},
                            {kind == Kind::scalar ? Interface::c_abi : Interface::warp32, form}};
  if (!timed && kind != Kind::workload)
    all.push_back({Interface::header, Form::loop});
  if (!timed && kind == Kind::scalar)
    all.insert(all.end(),
               {{Interface::header, Form::constant}, {Interface::header, Form::uniform}});
  return all;
}

std::string Case::source_line(Form form) const {
  constexpr const char* macros[] = {"BENCH_SCALAR(", "BENCH_WARP(", "BENCH_WORKLOAD("};
  return macros[static_cast<int>(kind)] + name_of(form) + ", " + macro_arguments + ")\n";
}

std::vector<Case> select_cases(const std::vector<std::string>& patterns) {
  const auto matches = [](const std::string& pattern, const Case& one) {
    return fnmatch(pattern.c_str(), one.id.c_str(), 0) == 0 ||
           pattern == describe(one.category).name;
  };
  std::vector<Case> cases = all_cases();
  for (const std::string& pattern : patterns)
    if (std::ranges::none_of(cases, [&](const Case& one) { return matches(pattern, one); }))
      throw std::runtime_error("no case or category matches '" + pattern + "'");
  if (!patterns.empty())
    std::erase_if(cases, [&](const Case& one) {
      return std::ranges::none_of(patterns,
                                  [&](const auto& pattern) { return matches(pattern, one); });
    });
  return cases;
}

} // namespace bench
