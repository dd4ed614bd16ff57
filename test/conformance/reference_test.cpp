// The host reference against what an NVIDIA GPU returned. Needs no GPU.
#include "conformance/common/constant_cases.h"
#include "conformance/harness/hard_cases.h"
#include "conformance/harness/records.h"
#include "conformance/reference/reference.h"

#include <gtest/gtest.h>

namespace conformance {
namespace {

class Reference : public testing::TestWithParam<const Function*> {
protected:
  static void expect_reproduced(const Check& check, const Record& record) {
    ASSERT_EQ(record.inputs, digest_of_inputs(check)) << "the inputs changed: run tools/record";
    ASSERT_EQ(record.batches.size(), check.batch_count());
    Random random(record.checksum());
    for (const unsigned index : {0U, random.below(check.batch_count())}) {
      const Batch batch = check.batch(index);
      EXPECT_EQ(check.digest(batch, check.expected(batch)), record.batches[index])
          << "batch " << index;
    }
    if (const Sweep* sweep = check.sweep()) {
      const unsigned block = sample_blocks(random.bits(), 1).front();
      const Batch batch = sweep->inputs(block);
      const auto digests = sweep->digest_by_thread(batch, check.expected(batch));
      EXPECT_EQ(digest_blocks(digests).front(), record.sweep_blocks.at(block)) << "block " << block;
    }
  }
};

TEST_P(Reference, ReproducesTheRecord) {
  static const Records records(CONFORMANCE_RECORDS);
  const Function& function = *GetParam();
  const Record* record = records.find(function, false);
  ASSERT_NE(record, nullptr) << "run tools/record " << function.group;
  expect_reproduced(*function.make_check({}), *record);
  if (function.may_flush)
    expect_reproduced(*function.make_check({.flush_subnormals = true}),
                      *records.find(function, true));
}

std::vector<const Function*> recorded_functions() {
  std::vector<const Function*> functions = select_functions({});
  std::erase_if(functions,
                [](const Function* function) { return !function->make_check({})->has_record(); });
  return functions;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Reference, testing::ValuesIn(recorded_functions()),
                         [](const auto& test) { return test.param->id; });

TEST(References, GiveTheKnownAnswers) {
  for (const KnownAnswer& known : known_answers) {
    // The scalar functions come first, in the catalogue's order.
    const std::string& id = all_functions()[static_cast<std::size_t>(known.function)].id;
    EXPECT_EQ(hex(reference::references().by_id().at(id).evaluate(known.input), 32),
              hex(known.result, 32))
        << id;
  }
}

// Rounded to 30 more bits than a double has, each result is a double or halfway between two.
TEST(HardCases, LieNextToRoundingBoundaries) {
  using reference::Real;
  for (const Signature& signature : {scalar::ddiv_rn::signature, scalar::dsqrt_rn::signature}) {
    unsigned halfway = 0;
    const std::vector<Input> inputs = hard_rounding_inputs(signature);
    for (const Input& input : inputs) {
      MPFR_DECL_INIT(result, 53 + 30);
      const Real first(from_word<double>(input.words[0]));
      if (signature.arity == 1)
        mpfr_sqrt(result, first.get(), MPFR_RNDN);
      else
        mpfr_div(result, first.get(), Real(from_word<double>(input.words[1])).get(), MPFR_RNDN);
      ASSERT_LE(mpfr_min_prec(result), 54) << hex(input.words[0], 64);
      halfway += mpfr_min_prec(result) == 54;
    }
    EXPECT_GT(halfway, inputs.size() / 8);
    EXPECT_LT(halfway, inputs.size() * 7 / 8);
  }
}

TEST(References, EachBelongToAFunction) {
  for (const auto& [id, unused] : reference::references().by_id())
    EXPECT_NO_THROW(select_functions({id}));
}

} // namespace
} // namespace conformance
