// The check of a warp function. Batch 0 has the constant calls, and the others run-time arguments.
#include "conformance/harness/functions.h"
#include "conformance/harness/warp_inputs.h"
#include "conformance/reference/warp.h"

#include <algorithm>

namespace conformance {
namespace {

using reference::LaneResult;
using reference::Promise;

struct WarpEntry {
  WarpModel model;
  const char* id;
  const char* name;
  WarpFunction function;
  Format format;
};

constexpr WarpEntry warp_entries[] = {
#define CATALOGUE_WARP(model, id, function, Value)                                                 \
  {WarpModel::model, #id, "__" #function, WarpFunction::function, layout_of<Value>.element},
#include "conformance/generated/catalogue.def"
};

class WarpCheck final : public Check {
public:
  WarpCheck(const WarpEntry& entry, const Conditions& conditions)
      : entry_(entry), kind_(kind_of(entry.function)),
        size_(entry.model == WarpModel::warp32 ? 32 : conditions.wave_size),
        exact_masks_(conditions.stock && entry.model == WarpModel::native),
        finite_only_(conditions.finite_only), on_nvidia_(conditions.on_nvidia),
        table_(make_warp_calls(entry.model, entry.function, entry.format.bits,
                               static_cast<int>(size_))) {}

  unsigned batch_count() const override { return 1 + 64; }
  unsigned quick_batch_count() const override { return 2; }

  Batch batch(unsigned index) const override {
    const bool constant = kind_ == WarpKind::fixed_pattern || (index == 0 && table_.count > 0);
    // A literal mask cannot know which lanes have left.
    const bool whole_warps = constant && exact_masks_ && kind_ == WarpKind::collective;
    const WarpScene scene{.function = entry_.function,
                          .format = entry_.format,
                          .warp_size = size_,
                          .diverges = !constant,
                          .lanes_may_exit = !whole_warps,
                          .masks_name_exited = !exact_masks_};
    const unsigned threads = !constant ? 16384 : kind_ == WarpKind::collective ? 4096 : 1024;
    std::vector<Input> inputs = warp_inputs(scene, index, threads);
    if (finite_only_ && entry_.format.is_float() && !is_reduction(entry_.function))
      for (Input& input : inputs)
        input.words[0] &= ~(entry_.format.sign() >> 1);
    return {(constant ? "constants_" : "run_") + std::string(entry_.id), inputs,
            constant ? table_.count : 1};
  }

  bool has_record() const override { return entry_.model == WarpModel::warp32; }

  std::vector<Word> expected(const Batch& batch) const override {
    std::vector<Word> results(batch.inputs.size() * batch.calls);
    visit(batch,
          [&](const Place& place, LaneResult wanted) { results[place.result] = wanted.value; });
    return results;
  }

  Tally compare(const Batch& batch, std::span<const Word> results) const override {
    Tally tally;
    const bool subtracted =
        batch.calls > 1 && subtracts_result(entry_.model, entry_.function, entry_.format.bits);
    visit(batch, [&](const Place& place, LaneResult wanted) {
      // An NVIDIA GPU is not held to HIP's promises.
      if (wanted.promise == Promise::nobody || (wanted.promise == Promise::hip && on_nvidia_))
        return;
      const Word stored = results[place.result];
      const Word actual =
          subtracted ? (place.warp[place.lane].value - stored) & low_bits(32) : stored;
      tally.count(actual == wanted.value, [&] { return describe(place, wanted.value, actual); });
    });
    return tally;
  }

  Digest digest(const Batch& batch, std::span<const Word> results) const override {
    Digester digester;
    visit(batch, [&](const Place& place, LaneResult wanted) {
      if (wanted.promise == Promise::both)
        digester.add(results[place.result]);
    });
    return digester.digest();
  }

private:
  struct Place {
    std::span<const Lane> warp;
    unsigned lane;
    const WarpCall& call;
    std::size_t thread;
    std::size_t result;
  };

  // The lane as the call sees it, with the constants put in.
  Lane in_call(Lane lane, unsigned self, const WarpCall& call) const {
    if (call.mask)
      lane.mask = call.mask & low_bits(size_);
    if (!(lane.mask >> self & 1))
      lane.turn = Lane::exited;
    if (call.width != WarpCall::at_run_time)
      lane.width = call.width == WarpCall::omitted ? size_ : call.width;
    if (call.has_operand && kind_ == WarpKind::collective)
      lane.value = constant_value(entry_.function, entry_.format, call.operand);
    else if (call.has_operand)
      lane.operand = call.operand;
    return lane;
  }

  template <class Visitor> void visit(const Batch& batch, Visitor visitor) const {
    std::vector<Lane> warp(size_);
    for (std::size_t first = 0; first < batch.inputs.size(); first += size_)
      for (unsigned index = 0; index < batch.calls; ++index) {
        const WarpCall call = batch.calls > 1 ? table_.calls[index] : WarpCall{};
        for (unsigned lane = 0; lane < size_; ++lane)
          warp[lane] = in_call(lane_of(batch.inputs[first + lane]), lane, call);
        for (unsigned lane = 0; lane < size_; ++lane)
          visitor(Place{warp, lane, call, first + lane, (first + lane) * batch.calls + index},
                  reference::warp_result(entry_.model, entry_.function, entry_.format, warp, lane));
      }
  }

  std::string arguments(const Lane& lane, const WarpCall& call) const {
    if (entry_.function == WarpFunction::activemask)
      return "";
    const auto marked = [](bool constant, const std::string& text) {
      return (constant ? "constant " : "") + text;
    };
    const std::string mask = marked(call.mask != 0, "mask " + hex(lane.mask, size_)) + ", ";
    const std::string value = hex(lane.value, entry_.format.bits);
    if (kind_ == WarpKind::collective)
      return mask + marked(call.has_operand, value);
    const std::string operand = marked(call.has_operand, std::to_string(lane.operand));
    if (kind_ == WarpKind::permute)
      return operand + ", " + value;
    const bool has_width = kind_ != WarpKind::fixed_pattern && call.width != WarpCall::omitted;
    return (kind_ == WarpKind::masked_shuffle ? mask : "") + value + ", " + operand +
           (has_width ? ", " + marked(call.width > 0, "width " + std::to_string(lane.width)) : "");
  }

  std::string describe(const Place& place, Word wanted, Word actual) const {
    const Lane& lane = place.warp[place.lane];
    Word active = 0;
    for (unsigned other = 0; other < size_; ++other)
      active |= Word{place.warp[other].turn == lane.turn} << other;
    return entry_.name + ("(" + arguments(lane, place.call)) + ") in thread " +
           std::to_string(place.thread % workgroup_size) + ", active lanes " + hex(active, size_) +
           ": expected " + hex(wanted, 32) + ", got " + hex(actual, 32);
  }

  const WarpEntry& entry_;
  WarpKind kind_;
  unsigned size_;
  bool exact_masks_;
  bool finite_only_;
  bool on_nvidia_;
  WarpCalls table_;
};

// HIP's own loop waits for a NaN to equal itself.
bool never_ends_in_stock(const WarpEntry& entry) {
  return entry.function == WarpFunction::match_any_sync && entry.format.is_float();
}

std::string title_of(const WarpEntry& entry) {
  std::string notes;
  const auto same_function = [&](const WarpEntry& other) {
    return other.function == entry.function && other.model == entry.model;
  };
  if (std::ranges::count_if(warp_entries, same_function) > 1)
    notes = (entry.format.is_float()  ? "f"
             : entry.format.is_signed ? "i"
                                      : "u") +
            std::to_string(entry.format.bits) + ", ";
  return entry.name + (" (" + notes) +
         (entry.model == WarpModel::warp32 ? "CUDA model)" : "native)");
}

} // namespace

void add_warp_functions(std::vector<Function>& functions) {
  for (const Unit unit : {Unit::warp32, Unit::warp})
    for (const WarpEntry& entry : warp_entries)
      if ((entry.model == WarpModel::warp32) == (unit == Unit::warp32))
        functions.push_back({entry.id, entry.name, title_of(entry), name_of(unit), unit, false,
                             [&entry](const Conditions& conditions) {
                               return std::make_unique<WarpCheck>(entry, conditions);
                             },
                             never_ends_in_stock(entry), false, unit == Unit::warp32});
}

} // namespace conformance
