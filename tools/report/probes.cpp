#include "tools/report/probes.h"

#include "tools/common/compiler.h"

#include <cmath>
#include <numbers>

namespace report {
namespace {

using conformance::Batch;
using conformance::from_word;
using conformance::Kernels;
using conformance::to_word;
using conformance::Word;
using tools::Json;

struct Probe {
  std::string name;
  std::string question;
  // Gives "observed", and where the simulator assumes something, "assumed" and "as_assumed".
  std::function<Json(const Kernels&)> measure;
  // How the names of the targets that it applies to start.
  std::string targets = "gfx";
};

std::vector<Word> run(const Kernels& kernels, const std::string& kernel,
                      std::span<const Word> words) {
  Batch batch{kernel, {}};
  for (const Word word : words)
    batch.inputs.push_back({{word}});
  return kernels.run(batch);
}

Word first_lane(const Kernels& kernels, const std::string& kernel, Word input) {
  return run(kernels, kernel, std::vector<Word>(conformance::workgroup_size, input)).front();
}

auto gives(const std::string& kernel, Word input, Word assumed) {
  return [=](const Kernels& kernels) {
    const Word observed = first_lane(kernels, kernel, input);
    return Json{{"observed", conformance::hex(observed, 32)},
                {"assumed", conformance::hex(assumed, 32)},
                {"as_assumed", observed == assumed}};
  };
}

auto costs(const std::string& kernel) {
  return [=](const Kernels& kernels) {
    constexpr double steps = 256;
    return Json{
        {"observed", static_cast<double>(first_lane(kernels, kernel, to_word(1.F))) / steps}};
  };
}

struct Approximation {
  const char* kernel;
  long double (*exact)(long double);
};
constexpr Approximation rcp{"rcp", [](long double x) { return 1 / x; }};
constexpr Approximation rsq{"rsq", [](long double x) { return 1 / std::sqrt(x); }};
constexpr Approximation root{"root", [](long double x) { return std::sqrt(x); }};
constexpr Approximation power{"power", [](long double x) { return std::exp2(x); }};
constexpr Approximation logarithm{"logarithm", [](long double x) { return std::log2(x); }};
constexpr Approximation sine{"sine", [](long double turns) {
                               return std::sin(2 * std::numbers::pi_v<long double> * turns);
                             }};
constexpr Approximation rcp_double{"rcp_double", rcp.exact};
constexpr Approximation rsq_double{"rsq_double", rsq.exact};

// What an error is counted in, given the exact result.
using Unit = long double (*)(long double);
long double float_ulp(long double exact) { return std::ldexp(1.L, std::ilogb(exact) - 23); }
long double float_epsilon_of(long double exact) { return 0x1p-23L * exact; }
long double float_epsilon(long double /*exact*/) { return 0x1p-23L; }

// Over `count` inputs, evenly spread over the bit patterns from `first` up to `end`.
template <class Float>
auto errs(Approximation function, Float first, Float end, Word count, Unit unit,
          std::optional<double> assumed) {
  return [=](const Kernels& kernels) {
    const Word step = (to_word(end) - to_word(first)) / count | 1;
    long double worst = 0;
    for (Word next = to_word(first); next < to_word(end);) {
      std::vector<Word> inputs;
      for (; next < to_word(end) && inputs.size() < 1 << 18; next += step)
        inputs.push_back(next);
      const std::vector<Word> results = run(kernels, function.kernel, inputs);
      for (std::size_t index = 0; index < inputs.size(); ++index) {
        const long double exact = function.exact(from_word<Float>(inputs[index]));
        const long double error = std::abs(from_word<Float>(results[index]) - exact) / unit(exact);
        worst = error <= worst ? worst : std::isnan(error) ? HUGE_VALL : error;
      }
    }
    Json answer{{"observed", static_cast<double>(std::min(worst, 1e30L))}};
    if (assumed)
      answer.update({{"assumed", *assumed}, {"as_assumed", worst <= *assumed}});
    return answer;
  };
}

// How many results are not the nearest float, for input(n) with n from -60 to 60.
auto misses(const std::vector<Approximation>& functions, float (*input)(int)) {
  return [=](const Kernels& kernels) {
    std::vector<Word> inputs;
    for (int n = -60; n <= 60; ++n)
      inputs.push_back(to_word(input(n)));
    unsigned count = 0;
    for (const Approximation function : functions) {
      const std::vector<Word> results = run(kernels, function.kernel, inputs);
      for (std::size_t index = 0; index < inputs.size(); ++index)
        count += from_word<float>(results[index]) !=
                 static_cast<float>(function.exact(from_word<float>(inputs[index])));
    }
    return Json{{"observed", count}, {"assumed", 0}, {"as_assumed", count == 0}};
  };
}

std::vector<Probe> all_probes() {
  constexpr Word nan = 0x7fc00000, negative_nan = 0xffc00000, half_nan = 0x7e00, old_value = 7;
  return {
      {"cost_of_add", "Cycles for a dependent float add", costs("cost_of_add")},
      {"cost_of_mode", "The same between two writes of MODE, as __fadd_ru",
       costs("cost_of_directed_add")},
      {"cost_of_dpp", "The same of a value that DPP moves", costs("cost_of_dpp")},
      {"cost_of_swizzle", "The same with ds_swizzle", costs("cost_of_swizzle")},
      {"cost_of_permute", "The same with ds_bpermute", costs("cost_of_permute")},

      {"dpp_inactive", "DPP from an inactive lane keeps the old value, 7",
       gives("dpp_inactive", 0, old_value)},
      {"dpp_inactive_bound", "With bound_ctrl it reads 0", gives("dpp_inactive_bound", 0, 0)},
      {"permute_inactive", "ds_bpermute from an inactive lane reads 0",
       gives("permute_inactive", 0, 0)},
      {"swizzle_inactive", "ds_swizzle from an inactive lane reads 0",
       gives("swizzle_inactive", 0, 0)},
      {"permlane_inactive", "v_permlanex16 from an inactive lane reads 0",
       gives("permlane_inactive", 0, 0), "gfx1"},
      {"row_broadcast_unfed", "row_bcast:15 leaves the first row its old value",
       gives("row_broadcast_unfed", 0, old_value), "gfx9"},
      {"permlane_swap_partial", "A permlane swap reads an inactive lane's value",
       gives("permlane_swap_partial", 0, 0x110), "gfx950"},
      {"dpp_reversed_integer", "DPP on an integer v_subrev moves its second source",
       gives("dpp_reversed_integer", 0, 32)},
      {"dpp_reversed_float", "DPP on a float v_subrev moves its first source",
       gives("dpp_reversed_float", 0, to_word(15.F))},

      {"nan_to_word", "v_cvt_i32_f32 of a NaN", gives("nan_to_word", nan, 0)},
      {"nan_to_floor", "v_cvt_flr_i32_f32 of a NaN", gives("nan_to_floor", nan, 0x7fffffff)},
      {"negative_nan_to_floor", "The same of a negative NaN",
       gives("nan_to_floor", negative_nan, 0x80000000)},
      {"nan_to_nearest", "v_cvt_rpi_i32_f32 of a NaN", gives("nan_to_nearest", nan, 0x7fffffff)},
      {"half_nan_to_short", "v_cvt_i16_f16 of a NaN", gives("half_nan_to_short", half_nan, 0)},
      {"half_nan_to_ushort", "v_cvt_u16_f16 of a NaN", gives("half_nan_to_ushort", half_nan, 0)},
      {"half_default_nan", "Infinity less infinity, in half",
       gives("half_default_nan", 0xfc007c00, 0xfe00)},
      {"narrowing_field", "v_cvt_f32_f64 ignores float's rounding field",
       gives("narrowing_field", to_word(1 + 0x1p-30), to_word(1.F))},

      {"rcp_under_mode", "v_rcp_f32 of 3, rounding up less rounding down",
       gives("rcp_under_mode", to_word(3.F), 0)},
      {"rcp_error", "v_rcp_f32's largest error over all significands, in ULP",
       errs(rcp, 1.F, 2.F, 1 << 23, float_ulp, 1)},
      {"rsq_error", "The same for v_rsq_f32", errs(rsq, 1.F, 4.F, 1 << 24, float_ulp, 1)},
      {"sqrt_error", "The same for v_sqrt_f32", errs(root, 1.F, 4.F, 1 << 24, float_ulp, 1)},
      {"exp_error", "v_exp_f32's largest error on a sample, in ULP",
       errs(power, 0x1p-10F, 64.F, 1 << 20, float_ulp, 1)},
      {"log_error", "The same for v_log_f32, above 1",
       errs(logarithm, 0x1.000002p0F, 64.F, 1 << 20, float_ulp, 1)},
      {"sin_error", "v_sin_f32's largest absolute error on a sample, in units of 2^-23",
       errs(sine, 0x1p-10F, 1.F, 1 << 20, float_epsilon, {})},
      {"rcp_double_error", "v_rcp_f64's largest relative error on a sample, in units of 2^-23",
       errs(rcp_double, 1., 2., 1 << 20, float_epsilon_of, 1)},
      {"rsq_double_error", "The same for v_rsq_f64",
       errs(rsq_double, 1., 4., 1 << 20, float_epsilon_of, 1)},
      {"powers_of_four", "Inexact results of v_rcp, v_rsq, v_sqrt and v_log on powers of 4",
       misses({rcp, rsq, root, logarithm}, [](int n) { return std::ldexp(1.F, 2 * n); })},
      {"whole_powers", "Inexact results of v_exp on whole numbers",
       misses({power}, [](int n) { return static_cast<float>(n); })},
      {"all_ones",
       "Results of v_rcp, v_rsq and v_sqrt on an all-ones significand that are not the nearest",
       misses({rcp, rsq, root}, [](int n) { return std::ldexp(0x1.fffffep0F, n); })},
  };
}

} // namespace

Json run_probes(const tools::Device& device) {
  const tools::ScratchFolder scratch;
  const std::filesystem::path kernels = scratch / "probes.co";
  tools::compile_or_throw(
      {"#include \"tools/report/kernels/probes.hip\"\n", device.target, {}, kernels}, scratch);
  Json results = Json::array();
  for (const Probe& probe : all_probes()) {
    if (!device.target.starts_with(probe.targets))
      continue;
    const tools::JobResult job =
        tools::run_job({device, {{"probe", probe.name}, {"kernels", kernels}}}, scratch);
    results.push_back({{"name", probe.name}, {"question", probe.question}});
    results.back().update(job.answers.empty() ? Json{{"error", job.last_words}}
                                              : job.answers.front());
  }
  return results;
}

Json run_probe(const tools::Worker& worker) {
  const std::vector<Probe> probes = all_probes();
  const std::string name = worker.task().at("probe");
  return std::ranges::find(probes, name, &Probe::name)
      ->measure(worker.load(worker.task().at("kernels")));
}

} // namespace report
