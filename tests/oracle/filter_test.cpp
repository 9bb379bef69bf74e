#include <cmath>

#include "families/doubles.hpp"
#include "lastbit/error.hpp"
#include "oracle/oracle.hpp"
#include "support/support.hpp"
#include "verify/digest.hpp"

namespace lastbit::testing {
namespace {

void audit_family(const Oracle& oracle, const Target& target, const Family& family) {
  Chunk<Bits> x{};
  Chunk<Bits> y{};
  Roundings roundings{};
  for (std::uint64_t first = 0; first < family.size; first += kChunk) {
    const std::size_t size = std::min<std::uint64_t>(kChunk, family.size - first);
    family.fill(first, {x.data(), size}, {y.data(), size});
    oracle.round({x.data(), size}, {y.data(), target.function->arity() == 2 ? size : 0}, roundings);
    for (std::size_t i = 0; i < size; ++i) oracle.audit(x.at(i), y.at(i), roundings, i);
  }
}

TEST(Filter, StaysWithinItsMarginOfMpfr) {
  for (const Function& function : all_functions()) {
    for (const Format& format : {kF32, kF16, kBf16}) {
      for (const Target& target : targets_of(function, format)) {
        const Oracle oracle = make_oracle(target.reference(), format, target.takes_int());
        for (const Family& family : {crossed_specials(target), everyday_inputs(target, 2000),
                                     random_inputs(target, whole_format(format), 3000)}) {
          EXPECT_NO_THROW(audit_family(oracle, target, family));
        }
      }
    }
  }
}

TEST(Filter, StaysWithinItsMarginOfMpfrInDouble) {
  for (const Function& function : all_functions()) {
    for (const Target& target : targets_of(function, kF64)) {
      const Oracle oracle = make_oracle(target.reference(), kF64, target.takes_int());
      for (const Family& family : double_families(target, kRandomDoubles)) {
        EXPECT_NO_THROW(audit_family(oracle, target, sample_of(family, 300))) << family.name;
      }
    }
  }
}

TEST(Filter, TheAuditCatchesOneThatIsOffByTwiceTheMarginInDouble) {
  const WideEstimate biased = [](long double x, long double /*y*/) {
    return std::exp(x) * (1.0L + 2 * kWideFilterMargin);
  };
  const Target target{&function_named("exp"), kF64};
  const Oracle oracle({.name = "exp", .format = kF64, .wide_filter = biased});
  EXPECT_THROW(audit_family(oracle, target, everyday_inputs(target, 10)), Error);
}

TEST(Filter, LeavesANearTieToMpfrInDouble) {
  // exp(2^-53) is 2^-107 above the midpoint of 1 and its successor.
  const std::array x{kF64.encode(0x1p-53), kF64.encode(1)};
  Roundings roundings{};
  EXPECT_EQ(make_oracle("exp", kF64, false).round(x, {}, roundings), 1);
  EXPECT_EQ(roundings.nearest[0], kF64.encode(1) + 1);
}

TEST(Oracle, AnUlpAtZeroIsTheLeastSubnormal) {
  EXPECT_EQ(ExactFunction("log").round(1, 0, kF64).ulp, 0x1p-1074);
  EXPECT_EQ(ExactFunction("exp").round(-1e30, 0, kF32).ulp, 0x1p-149);
}

TEST(Filter, TheAuditCatchesOneThatIsOffByTwiceTheMargin) {
  const Estimate biased = [](Values x, Values /*y*/, std::span<double> out) {
    for (std::size_t i = 0; i < x.size(); ++i) out[i] = std::exp(x[i]) * (1 + 2 * kFilterMargin);
  };
  const Target target{&function_named("exp"), kF32};
  const Oracle oracle({.name = "exp", .format = kF32, .filter = biased});
  EXPECT_THROW(audit_family(oracle, target, everyday_inputs(target, 10)), Error);
}

TEST(Filter, LeavesANearTieToMpfr) {
  // exp(2^-24) is 2^-49 above the midpoint of 1 and its successor.
  const std::array x{kF32.encode(0x1p-24), kF32.encode(1)};
  Roundings roundings{};
  EXPECT_EQ(make_oracle("exp", kF32, false).round(x, {}, roundings), 1);
  EXPECT_EQ(roundings.nearest[0], 0x3f800001);
}

TEST(Digests, StoredOnesAreTheOracles) {
  std::size_t checked = 0;
  for (const Function& function : all_functions()) {
    for (const Format& format : kFormats) {
      for (const Target& target : targets_of(function, format)) {
        if (!why_no_digests(target).empty()) continue;
        ++checked;
        const Family inputs = digested_inputs(target);
        const Digests stored = read_digests(target, inputs, source_path("digests"));
        const std::size_t block = std::min<std::size_t>(63, stored.size() - 1);
        EXPECT_EQ(stored[block], oracle_digest(target, inputs, block))
            << target.label() << ' ' << format.name;
      }
    }
  }
  EXPECT_GT(checked, 3 * all_functions().size());
}

}  // namespace
}  // namespace lastbit::testing
