// The control flow of a random kernel. Each branch and loop narrows the mask that its calls pass.
#include "test/random/generator.h"

#include "test/random/scalar_calls.h"
#include "test/random/warp_calls.h"

namespace conformance::random_kernels {
namespace {

class Generator {
public:
  explicit Generator(unsigned seed) : writer_(seed), name_("random_" + std::to_string(seed)) {}

  Kernel run() {
    Text approximation;
    writer_.block("extern \"C\" __global__ void __launch_bounds__(group_size) " + name_ +
                      "(const Input* __restrict__ inputs, Word* __restrict__ results)",
                  [&] {
                    const Lanes lanes = begin();
                    statements(lanes, 4, 0);
                    approximation = write_approximation(writer_);
                    statements(lanes, random_.between(6, 14), 0);
                    writer_.absorb_all_but(0);
                    store_digests();
                  });
    return {name_, writer_.text(), approximation};
  }

private:
  static constexpr int deepest = 3;

  Lanes begin() {
    writer_.line("__shared__ Shared shared;");
    writer_.line("const unsigned thread = thread_index(), lane = threadIdx.x % 32;");
    writer_.line("Word* const mine = results + thread * result_count;");
    for (unsigned index = 0; index < digest_count; ++index)
      writer_.line("unsigned digest" + std::to_string(index) + " = 0;");
    if (random_.one_in(4)) {
      writer_.line("if (threadIdx.x >= " + std::to_string(random_.between(1, 63)) + ") return;");
      has_exits_ = true;
    }
    for (const Spread spread : {Spread::per_lane, Spread::per_lane, Spread::uniform}) {
      const Text name = values_.new_name("often");
      writer_.line("const bool " + name + " = " + values_.condition(spread).text + ";");
      repeated_.push_back({name, spread});
    }
    return {};
  }

  void store_digests() {
    for (unsigned index = 0; index < digest_count; ++index)
      writer_.line(
          join({"mine[", std::to_string(index), "] = digest", std::to_string(index), ";"}));
  }

  // A condition that is tested again invites the compiler to thread one branch into the next.
  Expression condition() {
    if (random_.one_in(2))
      return repeated_[random_.below(repeated_.size())];
    return values_.condition(random_.one_in(3) ? Spread::uniform : Spread::per_lane);
  }

  void statements(const Lanes& lanes, int count, int depth) {
    for (; count > 0; --count) {
      const Lanes here{lanes.mask, lanes.are_all && !has_exits_};
      const unsigned choice = random_.below(depth < deepest ? 40 : 30);
      if (choice < 22)
        write_exact_call(writer_);
      else if (choice < 23)
        gather();
      else if (choice < 30)
        write_warp_call(writer_, here);
      else if (choice < 34)
        branch(here, depth + 1);
      else if (choice < 37)
        loop(here, depth + 1);
      else if (choice < 38)
        tight_nest(here);
      else if (depth == 0 && here.are_all)
        work_queue();
      else if (loop_depth_ == 0 && choice == 38)
        exit();
    }
  }

  // Names the condition, and the lanes in which it holds.
  std::pair<Text, Lanes> split(const Lanes& lanes, const Expression& condition) {
    const Text name = values_.new_name("holds");
    writer_.line("const bool " + name + " = " + condition.text + ";");
    if (condition.spread != Spread::per_lane)
      return {name, lanes};
    const Text mask = values_.new_name("mask");
    writer_.line("const unsigned " + mask + " = ballot(" + lanes.mask + ", " + name + ");");
    return {name, {mask, false}};
  }

  // A variable that a branch or a loop changes.
  Values::Value carried() {
    const Kind kind =
        random_.one_in(2) ? random_.pick({Kind::word, Kind::single}) : random_.pick(kinds);
    const Values::Value value{values_.new_name("carried"), kind, Spread::per_lane};
    writer_.line(join(
        {type_of(kind), " ", value.name, " = ", values_.plain(kind, Spread::per_lane).text, ";"}));
    values_.add(value);
    return value;
  }
  void body(const Lanes& lanes, int depth, const Values::Value& variable) {
    statements(lanes, random_.between(0, 3), depth);
    write_exact_call(writer_, variable.kind);
    writer_.line(variable.name + " = " + values_.plain(variable.kind, Spread::per_lane).text + ";");
  }

  void branch(const Lanes& lanes, int depth) {
    const Values::Value variable = carried();
    const auto [holds, taken] = split(lanes, condition());
    writer_.block("if (" + holds + ")", [&] { body(taken, depth, variable); });
    const Lanes others = taken.mask == lanes.mask
                             ? lanes
                             : Lanes{"(" + lanes.mask + " & ~" + taken.mask + ")", false};
    if (random_.one_in(2))
      writer_.block("else", [&] { body(others, depth, variable); });
  }

  void exit() {
    writer_.block(
        "if (" + values_.condition(Spread::per_lane).text + " && " + condition().text + ")", [&] {
          store_digests();
          writer_.line("return;");
        });
    has_exits_ = true;
  }

  void loop(const Lanes& lanes, int depth) {
    const Values::Value variable = carried();
    const Spread spread = values_.any_spread();
    const Text trips = values_.new_name("trips");
    writer_.line("const unsigned " + trips + " = 1 + " + values_.plain(Kind::word, spread).text +
                 " % 3;");
    const bool breaks = random_.one_in(4);
    const Text counter = values_.new_name("trip");
    Text test = counter + " < " + trips;
    Lanes looping = lanes;
    if (breaks || spread == Spread::per_lane) {
      looping = {values_.new_name("mask"), false};
      writer_.line("unsigned " + looping.mask + " = " + lanes.mask + ";");
      test = looping.mask + " = ballot(" + looping.mask + ", " + test + "), " + test;
    }
    if (random_.one_in(3))
      writer_.line("_Pragma(\"unroll 1\")");
    ++loop_depth_;
    writer_.block("for (unsigned " + counter + " = 0; " + test + "; ++" + counter + ")", [&] {
      if (breaks) {
        const Text name = values_.new_name("leaves");
        writer_.line("const bool " + name + " = " + condition().text + ";");
        writer_.line(looping.mask + " = ballot(" + looping.mask + ", !" + name + ");");
        writer_.line("if (" + name + ") break;");
      }
      if (random_.one_in(4)) {
        const auto [holds, going_on] = split(looping, condition());
        writer_.line("if (!" + holds + ") continue;");
        looping = going_on;
      }
      body(looping, depth, variable);
    });
    --loop_depth_;
  }

  // Loads in a row, some from an address that an intrinsic made.
  void gather() {
    for (int count = random_.between(2, 5); count > 0; --count) {
      const Spread spread = random_.pick({Spread::uniform, Spread::per_lane});
      const Expression index = values_.plain(Kind::single, spread);
      const Text word = random_.one_in(2) ? "__float2uint_rz(" + index.text + ") % thread_count"
                                          : std::to_string(random_.below(thread_count));
      writer_.define(Kind::single, {"from_bits<float>(inputs[" + word + "].words[0])",
                                    std::max(index.spread, Spread::uniform)});
    }
  }

  // A result is read just after a branch, where the compiler may miss a hazard.
  void tight_nest(const Lanes& lanes) {
    const Text x = values_.new_name("nested");
    const Text other = writer_.define(Kind::word, values_.plain(Kind::word, Spread::per_lane));
    const Text trips = writer_.define(
        Kind::word,
        {"1 + " + values_.plain(Kind::word, Spread::uniform, Spread::uniform).text + " % 3",
         Spread::uniform});
    const Text shuffle = "__shfl_xor_sync(lanes(" + lanes.mask + "), " + x + ", 1, 32)";
    const Text step = random_.pick<Text>(
        {"__dp4a(" + x + " ^ " + other + ", " + other + ", " + x + ")",
         "__dp4a(int(" + x + "), int(" + other + "), int(" + other + "))",
         "__dp2a_lo(" + x + ", " + other + ", __dp4a(" + other + ", " + x + ", 1U))",
         "__float2uint_ru(__frcp_rd(__uint2float_rz(" + x + ")) * 1e9F)",
         lanes.are_all ? shuffle + " ^ " + other : "__vsadu4(" + x + ", " + other + ")"});
    writer_.line("unsigned " + x + " = " + values_.plain(Kind::word, Spread::per_lane).text + ";");
    writer_.block("for (unsigned outer = 0; outer < " + trips + "; ++outer)", [&] {
      writer_.line("_Pragma(\"unroll 1\")");
      writer_.line("for (unsigned inner = 0; inner < " + trips + "; ++inner) " + x + " = " + step +
                   ";");
      writer_.line("shared.cells[threadIdx.x] = " + x + ";");
      writer_.line("__threadfence_block();");
    });
    values_.add({x, Kind::word, Spread::per_lane});
  }

  // One lane takes each job, and one files its result. No variable passes from trip to trip, so the
  // loop's first block is a bare branch.
  void work_queue() {
    const Text queue = "shared.queues[threadIdx.x / 32]";
    const Text leader = random_.pick({"0", "0", "31"});
    const Text filer = random_.pick({"0", "0", "0", "31"});
    const Text take = "atomicAdd(&" + queue + ".next, 1)";
    writer_.line("if (lane == 0) " + queue + " = {};");
    writer_.line("__syncwarp();");
    ++loop_depth_;
    writer_.block("for (;;)", [&] {
      if (random_.one_in(2)) {
        writer_.line("unsigned job = 0;");
        writer_.line("if (lane == " + leader + ") job = " + take + ";");
        writer_.line("job = __shfl_sync(lanes(0xffffffffU), job, " + leader + ", 32);");
      } else {
        writer_.line("if (lane == " + leader + ") " + queue + ".job = " + take + ";");
        writer_.line("__syncwarp();");
        writer_.line("const unsigned job = " + queue + ".job;");
      }
      writer_.line("if (job >= 3) break;");
      writer_.line("unsigned work = job;");
      writer_.digest = "work";
      writer_.block("", [&] { statements({}, random_.between(1, 3), deepest - 1); });
      writer_.digest.clear();
      writer_.line("__syncwarp();");
      writer_.line("work = __reduce_xor_sync(lanes(0xffffffffU), work * (2 * lane + 1));");
      writer_.line("if (lane == " + filer + ") " + queue + ".total += work;");
    });
    --loop_depth_;
    writer_.line("__syncwarp();");
    writer_.absorb(queue + ".total");
    writer_.line("__syncwarp();");
  }

  Writer writer_;
  Random& random_ = writer_.random;
  Values& values_ = writer_.values;
  Text name_;
  std::vector<Expression> repeated_;
  // Exits stay out of loops, where one would make an earlier statement's full mask untrue.
  int loop_depth_ = 0;
  bool has_exits_ = false;
};

} // namespace

Kernel generate(unsigned seed) { return Generator(seed).run(); }

} // namespace conformance::random_kernels
