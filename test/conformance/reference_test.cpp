// The host reference against what an NVIDIA GPU returned. Needs no GPU.
#include "test/conformance/common/constant_cases.h"
#include "test/conformance/harness/hard_cases.h"
#include "test/conformance/harness/records.h"
#include "test/reference/reference.h"

#include <gtest/gtest.h>

namespace conformance {
namespace {

class Reference : public testing::TestWithParam<const Row*> {
protected:
  static void expect_reproduced(const Subject& subject, const Record& record) {
    ASSERT_EQ(record.inputs, digest_of_inputs(subject)) << "the inputs changed: run tools/record";
    ASSERT_EQ(record.batches.size(), subject.batch_count());
    Random random(record.checksum());
    for (const unsigned index : {0U, random.below(subject.batch_count())}) {
      const Batch batch = subject.batch(index);
      EXPECT_EQ(subject.digest(batch, subject.expected(batch)), record.batches[index])
          << "batch " << index;
    }
    if (const Sweep* sweep = subject.sweep()) {
      const unsigned block = sample_blocks(random.bits(), 1).front();
      const auto strands = sweep->digest_strands(subject.expected(sweep->inputs(block)));
      EXPECT_EQ(digest_blocks(strands).front(), record.sweep_blocks.at(block)) << "block " << block;
    }
  }
};

TEST_P(Reference, ReproducesTheRecord) {
  static const Records records(CONFORMANCE_RECORDS);
  const Row& row = *GetParam();
  const Record* record = records.find(row, false);
  ASSERT_NE(record, nullptr) << "run tools/record " << row.family;
  expect_reproduced(*row.make_subject({}), *record);
  if (row.may_flush)
    expect_reproduced(*row.make_subject({.flush_subnormals = true}), *records.find(row, true));
}

std::vector<const Row*> recorded_rows() {
  std::vector<const Row*> rows = select_rows({});
  std::erase_if(rows, [](const Row* row) { return !row->make_subject({})->has_record(); });
  return rows;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Reference, testing::ValuesIn(recorded_rows()),
                         [](const auto& test) { return test.param->id; });

TEST(References, GiveTheKnownAnswers) {
  for (const KnownAnswer& known : known_answers) {
    // The scalar rows come first, in the catalogue's order.
    const std::string& id = all_rows()[static_cast<std::size_t>(known.row)].id;
    EXPECT_EQ(hex(reference::references().by_id().at(id).evaluate(known.input), 32),
              hex(known.result, 32))
        << id;
  }
}

// Rounded to 30 more bits than a double has, each result is a double or halfway between two.
TEST(HardCases, LieNextToRoundingBoundaries) {
  using reference::Real;
  for (const Signature& signature : {row::ddiv_rn::signature, row::dsqrt_rn::signature}) {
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

TEST(References, EachBelongToARow) {
  for (const auto& [id, unused] : reference::references().by_id())
    EXPECT_NO_THROW(select_rows({id}));
}

} // namespace
} // namespace conformance
