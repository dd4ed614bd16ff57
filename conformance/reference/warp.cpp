#include "conformance/reference/warp.h"

#include "conformance/reference/rounding.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace reference {
namespace {

using namespace conformance;
using enum WarpFunction;

class Call {
public:
  Call(std::span<const Lane> warp, unsigned self)
      : warp_(warp), size_(static_cast<unsigned>(warp.size())), self_(self), me_(warp[self]),
        operand_(me_.operand) {}

  // PTX takes five bits of the operand. HIP takes it whole, and lets the lane number wrap.
  LaneResult shuffle(WarpModel model, WarpFunction function) const {
    const unsigned operand = model == WarpModel::warp32 ? operand_ % 32 : operand_;
    const auto first = static_cast<int>(self_ / me_.width * me_.width);
    const int end = first + me_.width;
    const auto if_inside = [&](unsigned source, int low, int high) {
      return static_cast<int>(source) >= low && static_cast<int>(source) < high ? source % size_
                                                                                : self_;
    };
    constexpr int far = 1 << 30;
    unsigned source = first + operand % me_.width;
    if (function == shfl_up_sync || function == shfl_up)
      source = if_inside(self_ - operand, first, far);
    else if (function == shfl_down_sync || function == shfl_down)
      source = if_inside(self_ + operand, -far, end);
    else if (function == shfl_xor_sync || function == shfl_xor)
      source = if_inside(self_ ^ operand, -far, end);
    if (kind_of(function) == WarpKind::masked_shuffle && is_active(source) && !is_member(source))
      return {};
    return read(source);
  }

  LaneResult collective(WarpFunction function, Format format) const {
    const Word members = members_where([](Word) { return true; });
    const Word ayes = members_where([](Word value) { return value != 0; });
    const Word alike = members_where([&](Word value) { return value == me_.value; });
    const auto less = [&](Word a, Word b) {
      // Flipping the sign bit orders signed values as unsigned ones.
      const Word flip = format.is_signed ? format.sign() : 0;
      return format.is_float() ? decode(format, a) < decode(format, b) : (a ^ flip) < (b ^ flip);
    };
    switch (function) {
    case activemask:
      return promised(lanes_where([&](unsigned lane) { return is_active(lane); }));
    case syncwarp:
      return is_member(operand_ % size_) ? read(operand_ % size_) : LaneResult{};
    case ballot_sync:
      return promised(ayes);
    case all_sync:
      return promised(ayes == members);
    case any_sync:
      return promised(ayes != 0);
    case uni_sync:
      return promised(ayes == 0 || ayes == members);
    case match_any_sync:
      return promised(alike);
    case match_all_sync:
      return promised(alike == members ? members : 0);
    case reduce_add_sync:
      return reduce([&](Word a, Word b) {
        return format.is_float() ? encode(format, decode(format, a) + decode(format, b))
                                 : (a + b) & low_bits(format.bits);
      });
    case reduce_min_sync:
      return reduce([&](Word a, Word b) { return std::min(a, b, less); });
    case reduce_max_sync:
      return reduce([&](Word a, Word b) { return std::max(a, b, less); });
    case reduce_and_sync:
      return reduce(std::bit_and{});
    case reduce_or_sync:
      return reduce(std::bit_or{});
    case reduce_xor_sync:
      return reduce(std::bit_xor{});
    default:
      throw std::logic_error("not a collective");
    }
  }

  // The operand is a byte address: of the lane to read, or of the lane to send to.
  LaneResult permute(WarpFunction function) const {
    const auto addressed = [&](const Lane& lane) {
      return static_cast<unsigned>(lane.operand) / 4 % size_;
    };
    if (function == hip_ds_bpermute || function == hip_ds_bpermutef)
      return read(addressed(me_));
    for (unsigned sender = 0; sender < size_; ++sender)
      if (is_active(sender) && addressed(warp_[sender]) == self_)
        return read(sender);
    return promised(0);
  }

  LaneResult swizzle() const {
    if (operand_ & 0x8000)
      return read(within_quad());
    const unsigned kept = operand_ % 32;
    const unsigned set = operand_ >> 5 & 31;
    const unsigned flipped = operand_ >> 10 & 31;
    return read(self_ / 32 * 32 + (((self_ & kept) | set) ^ flipped));
  }

  LaneResult move_within_row() const {
    if (operand_ < 0x100)
      return read(within_quad());
    const unsigned place = self_ % 16;
    const unsigned distance = operand_ % 16;
    const unsigned places[] = {place + distance, place - distance, (place - distance) % 16, 0,
                               place ^ (distance == 0 ? 15 : 7)};
    const unsigned source = places[operand_ / 16 - 0x10];
    return source < 16 ? read(self_ - place + source) : promised(0);
  }

private:
  static LaneResult promised(Word value) { return {value, Promise::both}; }

  bool is_active(unsigned lane) const { return warp_[lane].turn == me_.turn; }
  bool is_member(unsigned lane) const { return is_active(lane) && (me_.mask >> lane & 1); }
  unsigned within_quad() const { return self_ / 4 * 4 + (operand_ >> 2 * (self_ % 4) & 3); }

  LaneResult read(unsigned lane) const {
    return is_active(lane) ? promised(warp_[lane].value) : LaneResult{0, Promise::hip};
  }

  template <class Test> Word lanes_where(Test test) const {
    Word lanes = 0;
    for (unsigned lane = 0; lane < size_; ++lane)
      lanes |= Word{test(lane)} << lane;
    return lanes;
  }

  template <class Test> Word members_where(Test test) const {
    return lanes_where([&](unsigned lane) { return is_member(lane) && test(warp_[lane].value); });
  }

  template <class Operation> LaneResult reduce(Operation operation) const {
    Word result = me_.value;
    for (unsigned lane = 0; lane < size_; ++lane)
      if (lane != self_ && is_member(lane))
        result = operation(result, warp_[lane].value);
    return promised(result);
  }

  std::span<const Lane> warp_;
  unsigned size_;
  unsigned self_;
  Lane me_;
  unsigned operand_;
};

} // namespace

LaneResult warp_result(WarpModel model, WarpFunction function, Format format,
                       std::span<const Lane> warp, unsigned self) {
  if (warp[self].turn == Lane::exited)
    return {};
  const Call call(warp, self);
  switch (kind_of(function)) {
  case WarpKind::collective:
    return call.collective(function, format);
  case WarpKind::permute:
    return call.permute(function);
  case WarpKind::fixed_pattern:
    return function == hip_move_dpp ? call.move_within_row() : call.swizzle();
  default:
    return call.shuffle(model, function);
  }
}

} // namespace reference
