#include "conformance/harness/warp_inputs.h"

#include "conformance/common/edges.h"
#include "conformance/harness/random.h"

#include <algorithm>
#include <bit>
#include <iterator>

namespace conformance {
namespace {

class WarpGenerator {
public:
  WarpGenerator(const WarpScene& scene, Word seed)
      : scene_(scene), size_(scene.warp_size), random_(seed) {}

  std::vector<Lane> warp(unsigned index) {
    std::vector<Lane> lanes(size_);
    const Word present = index == 0 || !scene_.lanes_may_exit ? low_bits(size_)
                         : index == 1                         ? low_bits(20)
                                                              : present_lanes() & low_bits(size_);
    set_groups(lanes, present);
    set_values(lanes);
    set_operands(lanes);
    return lanes;
  }

private:
  Word present_lanes() {
    const Word some = random_.bits();
    const Word others = random_.bits();
    const Word below = low_bits(1 + random_.below(size_));
    return random_.pick({~Word{0}, ~Word{0}, below, ~(below >> 1), some, some & others,
                         some | others, below ^ below >> 1, ~(below ^ below >> 1)});
  }

  void set_groups(std::vector<Lane>& lanes, Word present) {
    const unsigned count = scene_.diverges ? random_.pick({1U, 1U, 1U, 2U, 3U, 8U, size_}) : 1;
    const bool in_segments = random_.one_in(2);
    const unsigned turns = scene_.diverges && random_.one_in(2) ? Lane::turn_count : 1;
    std::vector<unsigned> group_of(size_);
    std::vector<Word> masks(count);
    for (unsigned lane = 0; lane < size_; ++lane) {
      group_of[lane] = in_segments ? lane * count / size_ : random_.below(count);
      masks[group_of[lane]] |= Word{1} << lane;
    }
    const Word named = random_.one_in(2) && scene_.masks_name_exited ? ~Word{0} : present;
    for (unsigned lane = 0; lane < size_; ++lane) {
      lanes[lane].mask = masks[group_of[lane]] & named;
      lanes[lane].turn = present >> lane & 1 ? group_of[lane] % turns : Lane::exited;
    }
  }

  Word awkward_value() {
    const Format format = scene_.format;
    // Zeros of both signs and NaNs, which a comparison as floats would get wrong.
    const Word nan = format.is_float() ? format.infinity() | format.infinity() >> 1 : 1;
    const Word any_edge = edge({format}, random_.below(edge_count));
    const Word one_bit = Word{1} << random_.below(format.bits);
    return random_.pick({Word{0}, format.sign(), nan, any_edge, one_bit, ~one_bit});
  }

  // A shuffle shows its source only if values differ. Votes and matches also need equal ones.
  void set_values(std::vector<Lane>& lanes) {
    const bool is_collective = kind_of(scene_.function) == WarpKind::collective;
    std::vector<Word> pool(is_collective ? random_.pick({0, 0, 1, 1, 2, 3, 6, 20}) : 0);
    std::ranges::generate(pool, [&] { return awkward_value(); });
    const unsigned odd_one_out = random_.below(2 * size_);
    for (unsigned lane = 0; lane < size_; ++lane) {
      const Word value = lane == odd_one_out ? awkward_value()
                         : pool.empty()      ? random_.bits()
                                             : pool[random_.below(pool.size())];
      lanes[lane].value = value & low_bits(scene_.format.bits);
      // Small whole numbers, whose sum is the same in any order.
      if (scene_.format.is_float() && is_reduction(scene_.function))
        lanes[lane].value = encode(scene_.format, static_cast<int>(value % 61) - 30);
    }
  }

  void set_operands(std::vector<Lane>& lanes) {
    const auto size = static_cast<int>(size_);
    const unsigned width =
        random_.one_in(3) ? size_ : size_ >> random_.below(std::bit_width(size_));
    const bool in_range = random_.one_in(2);
    const bool uniform = random_.one_in(2);
    const auto draw = [&] {
      return in_range ? random_.between(0, size - 1) : random_.between(-size - 8, 4 * size);
    };
    const int shared = draw();
    const int odd_factor = random_.between(0, size) | 1;
    for (int lane = 0; lane < size; ++lane) {
      lanes[lane].width = width;
      // Two senders to one lane would race, so addresses form a permutation.
      if (kind_of(scene_.function) == WarpKind::permute)
        lanes[lane].operand = 4 * ((lane * odd_factor + shared) & (size - 1));
      else
        lanes[lane].operand = uniform ? shared : draw();
    }
  }

  WarpScene scene_;
  unsigned size_;
  Random random_;
};

} // namespace

std::vector<Input> warp_inputs(const WarpScene& scene, Word seed, unsigned threads) {
  WarpGenerator generator(scene, seed);
  std::vector<Input> inputs;
  for (unsigned index = 0; index < threads / scene.warp_size; ++index)
    std::ranges::transform(generator.warp(index), std::back_inserter(inputs), input_of);
  return inputs;
}

} // namespace conformance
