#include "machine/device_printf.h"

#include "support/diagnostics.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace hipintrin::sim {
namespace {

class Arguments {
public:
  explicit Arguments(std::span<const u64> words) : words_(words) {}

  u64 number() {
    const u64 word = words_.empty() ? 0 : words_.front();
    skip(1);
    return word;
  }

  std::string text() {
    const auto* start = reinterpret_cast<const char*>(words_.data());
    const std::string result(start, std::find(start, start + words_.size_bytes(), '\0'));
    skip(result.size() / sizeof(u64) + 1);
    return result;
  }

private:
  void skip(std::size_t count) { words_ = words_.subspan(std::min(count, words_.size())); }

  std::span<const u64> words_;
};

/// `specification` runs from the '%' to the conversion character.
std::string convert(std::string_view specification, Arguments& arguments) {
  std::string format;
  for (const char c : specification.substr(0, specification.size() - 1)) {
    if (c == '*')
      format += std::to_string(static_cast<int>(arguments.number()));
    else if (!std::strchr("hljztL", c))
      format += c;
  }
  // A negative precision counts as none.
  if (const std::size_t position = format.find(".-"); position != std::string::npos)
    format.erase(position);

  const char conversion = specification.back();
  const auto has = [&](const char* length) {
    return specification.find(length) != std::string_view::npos;
  };
  if (conversion == 's')
    return printed((format + 's').c_str(), arguments.text().c_str());
  const u64 word = arguments.number();
  if (std::strchr("fFeEgGaA", conversion))
    return printed((format + conversion).c_str(), std::bit_cast<double>(word));
  if (conversion == 'p')
    return printed((format + 'p').c_str(), pointer_to<void>(word));
  if (conversion != 'c' && (has("l") || has("j") || has("z") || has("t")))
    return printed((format + 'l' + conversion).c_str(), word);
  return printed((format +
                  (has("hh")  ? "hh"
                   : has("h") ? "h"
                              : "") +
                  conversion)
                     .c_str(),
                 static_cast<int>(word));
}

} // namespace

std::string format_device_printf(std::span<const u64> words) {
  Arguments arguments(words);
  const std::string format = arguments.text();
  std::string output;
  for (std::size_t position = 0; position < format.size(); ++position) {
    const std::size_t end = format[position] == '%'
                                ? format.find_first_not_of("-+ #0123456789.*hljztL", position + 1)
                                : std::string::npos;
    if (end == std::string::npos || !std::strchr("%diouxXcspfFeEgGaA", format[end])) {
      output += format[position];
      continue;
    }
    output +=
        format[end] == '%' ? "%" : convert(format.substr(position, end + 1 - position), arguments);
    position = end;
  }
  return output;
}

} // namespace hipintrin::sim
