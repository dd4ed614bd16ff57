// A bar for each category's mean over the targets, and a dot for each target, on a logarithmic
// axis.
#include "tools/bench/render.h"
#include "tools/bench/summary.h"
#include "tools/common/text.h"

#include <algorithm>
#include <cmath>

namespace bench {
namespace {

using tools::printed;

constexpr double left = 350;
constexpr double top = 64;
constexpr double row_height = 34;
constexpr double bar_height = 12;
constexpr double lowest = 0.25;
constexpr double highest = 16;
constexpr double octave = 80;

double x_of(double value) {
  return left + octave * std::log2(std::clamp(value, lowest, highest) / lowest);
}

std::string label(double x, double y, const char* anchor, const std::string& text) {
  return printed("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>\n", x, y, anchor,
                 text.c_str());
}

std::string box(double x, double y, double width, const char* colour) {
  return printed("<rect x='%.1f' y='%.1f' width='%.1f' height='%.2f' fill='%s'/>\n", x, y, width,
                 bar_height, colour);
}

struct Series {
  const char* title;
  const char* colour;
  double (*value)(const Summary&);
};

std::vector<Series> series_for(const Options& options) {
  if (options.timed)
    return {{options.is_simulated ? "the simulator's time" : "time", "#6fa8dc",
             [](const Summary& summary) { return summary.time_ratio; }}};
  return {{"simulated instructions", "#6fa8dc",
           [](const Summary& summary) { return summary.instruction_ratio; }},
          {"modelled cycles", "#f6b26b",
           [](const Summary& summary) { return summary.cycle_ratios[0]; }}};
}

std::string draw_bar(const std::vector<Comparison>& comparisons, Category category,
                     const Series& series, double y) {
  const double mean = series.value(summarise(
      comparisons, [&](const Comparison& one) { return one.is_main && is_in(category, one); }));
  std::string svg =
      box(std::min(x_of(1), x_of(mean)), y, std::abs(x_of(mean) - x_of(1)), series.colour);
  for (const std::string& target : targets_in(comparisons))
    svg +=
        printed("<circle cx='%.1f' cy='%.1f' r='2' fill='#333'/>\n",
                x_of(series.value(summarise(comparisons, category, target))), y + bar_height / 2);
  return svg + label(x_of(highest) + 48, y + bar_height - 1, "end", printed("%.1fx", mean));
}

} // namespace

std::string render_chart(const std::vector<Comparison>& comparisons, const Options& options) {
  const std::vector<Category> categories = categories_in(comparisons);
  const double bottom = top + row_height * static_cast<double>(categories.size());
  std::string svg = printed("<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%.0f' "
                            "font-family='sans-serif' font-size='12'>\n"
                            "<rect width='100%%' height='100%%' fill='white'/>\n",
                            x_of(highest) + 64, bottom + 30);
  svg += label(
      16, 22, "start",
      "The alternative's cost over hipintrin's. Bars are geometric means; each dot is a target.");
  for (int power = 0; std::ldexp(lowest, power) <= highest; ++power) {
    const double tick = std::ldexp(lowest, power);
    svg += printed("<path d='M%.1f %.0fV%.0f' stroke='%s'/>\n", x_of(tick), top - 6, bottom,
                   tick == 1 ? "#333" : "#ddd");
    svg += label(x_of(tick), bottom + 16, "middle",
                 tick < 1 ? printed("1/%.0f", 1 / tick) : printed("%.0fx", tick));
  }

  double y = top;
  for (const Category category : categories) {
    svg += label(left - 10, y + bar_height + 4, "end", describe(category).title);
    y += row_height;
  }
  double offset = 0;
  double legend = left;
  for (const Series& series : series_for(options)) {
    svg +=
        box(legend, 34, bar_height, series.colour) + label(legend + 18, 44, "start", series.title);
    y = top + offset;
    for (const Category category : categories) {
      svg += draw_bar(comparisons, category, series, y);
      y += row_height;
    }
    offset += bar_height + 1;
    legend += 190;
  }
  return svg + "</svg>\n";
}

} // namespace bench
