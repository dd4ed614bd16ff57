// The warp rows as subjects. Batch 0 has the constant calls, and the others run-time arguments.
#include "test/conformance/harness/subject.h"
#include "test/conformance/harness/warp_inputs.h"
#include "test/reference/warp.h"

#include <algorithm>

namespace conformance {
namespace {

using reference::LaneResult;
using reference::Promise;

struct WarpRow {
  WarpModel model;
  const char* id;
  const char* name;
  WarpFunction function;
  Format format;
};

constexpr WarpRow warp_rows[] = {
#define WARP_ROW(model, id, name, Value)                                                           \
  {WarpModel::model, #id, "__" #name, WarpFunction::name, layout_of<Value>.element},
#include "test/conformance/common/warp_rows.def"
};

class WarpSubject final : public Subject {
public:
  WarpSubject(const WarpRow& row, const Conditions& conditions)
      : row_(row), kind_(kind_of(row.function)),
        size_(row.model == WarpModel::warp32 ? 32 : conditions.wave_size),
        exact_masks_(conditions.stock && row.model == WarpModel::native),
        finite_only_(conditions.finite_only), on_nvidia_(conditions.on_nvidia),
        table_(make_warp_calls(row.model, row.function, row.format.bits, static_cast<int>(size_))) {
  }

  unsigned batch_count() const override { return 1 + 64; }
  unsigned quick_batch_count() const override { return 2; }

  Batch batch(unsigned index) const override {
    const bool constant = kind_ == WarpKind::fixed_pattern || (index == 0 && table_.count > 0);
    // A literal mask cannot know which lanes have left.
    const bool whole_warps = constant && exact_masks_ && kind_ == WarpKind::collective;
    const WarpScene scene{.function = row_.function,
                          .format = row_.format,
                          .warp_size = size_,
                          .diverges = !constant,
                          .lanes_may_exit = !whole_warps,
                          .masks_name_exited = !exact_masks_};
    const unsigned threads = !constant ? 16384 : kind_ == WarpKind::collective ? 4096 : 1024;
    std::vector<Input> inputs = warp_inputs(scene, index, threads);
    if (finite_only_ && row_.format.is_float() && !is_reduction(row_.function))
      for (Input& input : inputs)
        input.words[0] &= ~(row_.format.sign() >> 1);
    return {(constant ? "constants_" : "run_") + std::string(row_.id), inputs,
            constant ? table_.count : 1};
  }

  bool has_record() const override { return row_.model == WarpModel::warp32; }

  std::vector<Word> expected(const Batch& batch) const override {
    std::vector<Word> results(batch.inputs.size() * batch.calls);
    visit(batch,
          [&](const Place& place, LaneResult wanted) { results[place.result] = wanted.value; });
    return results;
  }

  Tally compare(const Batch& batch, std::span<const Word> results) const override {
    Tally tally;
    const bool subtracted =
        batch.calls > 1 && subtracts_result(row_.model, row_.function, row_.format.bits);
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
      lane.value = constant_value(row_.function, row_.format, call.operand);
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
                  reference::warp_result(row_.model, row_.function, row_.format, warp, lane));
      }
  }

  std::string arguments(const Lane& lane, const WarpCall& call) const {
    if (row_.function == WarpFunction::activemask)
      return "";
    const auto marked = [](bool constant, const std::string& text) {
      return (constant ? "constant " : "") + text;
    };
    const std::string mask = marked(call.mask != 0, "mask " + hex(lane.mask, size_)) + ", ";
    const std::string value = hex(lane.value, row_.format.bits);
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
    return row_.name + ("(" + arguments(lane, place.call)) + ") in thread " +
           std::to_string(place.thread % group_size) + ", active lanes " + hex(active, size_) +
           ": expected " + hex(wanted, 32) + ", got " + hex(actual, 32);
  }

  const WarpRow& row_;
  WarpKind kind_;
  unsigned size_;
  bool exact_masks_;
  bool finite_only_;
  bool on_nvidia_;
  WarpCalls table_;
};

// HIP's own loop waits for a NaN to equal itself.
bool never_ends_in_stock(const WarpRow& row) {
  return row.function == WarpFunction::match_any_sync && row.format.is_float();
}

std::string title_of(const WarpRow& row) {
  std::string notes;
  const auto same_function = [&](const WarpRow& other) {
    return other.function == row.function && other.model == row.model;
  };
  if (std::ranges::count_if(warp_rows, same_function) > 1)
    notes = (row.format.is_float()  ? "f"
             : row.format.is_signed ? "i"
                                    : "u") +
            std::to_string(row.format.bits) + ", ";
  return row.name + (" (" + notes) + (row.model == WarpModel::warp32 ? "CUDA model)" : "native)");
}

} // namespace

void add_warp_rows(std::vector<Row>& rows) {
  for (const Unit unit : {Unit::warp32, Unit::warp})
    for (const WarpRow& row : warp_rows)
      if ((row.model == WarpModel::warp32) == (unit == Unit::warp32))
        rows.push_back({row.id, row.name, title_of(row), name_of(unit), unit, false,
                        [&row](const Conditions& conditions) {
                          return std::make_unique<WarpSubject>(row, conditions);
                        },
                        never_ends_in_stock(row)});
}

} // namespace conformance
