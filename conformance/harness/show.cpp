#include "conformance/harness/show.h"

#include "conformance/reference/rounding.h"

#include <charconv>

namespace conformance {

std::string hex(Wide value, unsigned bits) {
  std::string digits;
  for (; value != 0 || 4 * digits.size() < bits; value >>= 4)
    digits.insert(digits.begin(), "0123456789abcdef"[value % 16]);
  return "0x" + digits;
}

std::string show(Layout layout, Wide value) {
  std::string text = hex(value, layout.bits());
  if (layout.element.is_float() && layout.lanes == 1) {
    const double real = reference::decode(layout.element, static_cast<Word>(value));
    char digits[32];
    char* end = layout.bits() == 64
                    ? std::to_chars(digits, std::end(digits), real).ptr
                    : std::to_chars(digits, std::end(digits), static_cast<float>(real)).ptr;
    text += " [" + std::string(digits, end) + "]";
  }
  return text;
}

} // namespace conformance
