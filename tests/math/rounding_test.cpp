// A quick look at every function. `lastbit verify` and `lastbit sweep` try all the inputs.
#include "math/library.hpp"
#include "report/text.hpp"
#include "sweep/sweep.hpp"

namespace lastbit::testing {
namespace {

// PoCL compiles a kernel again for 2^16 work-items or more.
constexpr std::uint64_t kSampled = 1 << 15;
// Over all the families, some of which take MPFR to construct.
constexpr std::uint64_t kSampledDoubles = 1 << 14;

Plan quick_plan(const Target& target) {
  if (target.format == kF64) {
    PlanOptions options;
    options.sample = kSampledDoubles;
    return make_plan(target, options);
  }
  Plan plan = make_plan(target, {});
  if (plan.families[0].size == 2 * kSampled) {
    const Family all = plan.families[0];
    plan.families.clear();
    for (const std::uint64_t first : {std::uint64_t{0}, kSampled}) {
      plan.families.push_back(indexed_family(all.name, all.coverage, kSampled,
                                             [=](std::uint64_t i) { return all.at(first + i); }));
    }
    return plan;
  }
  if (is_enumerable(target)) {
    plan.families.push_back(crossed_specials(target));
    plan.families.push_back(everyday_inputs(target, kSampled));
  }
  for (Family& family : plan.families) family = sample_of(family, kSampled);
  return plan;
}

TEST(Rounding, EveryFunctionAgreesWithMpfr) {
  // The first library has every target. The others share its inputs and the oracle's work.
  for (const Target& target : libraries().front().targets) {
    const Plan plan = quick_plan(target);
    std::vector<const Subject*> subjects;
    std::vector<Result> results;
    for (const Library& library : libraries()) {
      if (library.profile == Profile::nofp64 && target.format == kF64) continue;
      subjects.push_back(library.subject.get());
      results.push_back(start_result(*library.subject, target, plan, {}));
    }
    sweep({plan, subjects, results, 1, {}});
    for (const Result& result : results) {
      EXPECT_GE(result.tally.all.tried, target.format == kF64 ? kSampledDoubles : kSampled);
      EXPECT_EQ(result.tally.all.misrounded, 0) << describe(result);
    }
  }
}

TEST(Rounding, IntelStyleNamesAreHypot) {
  // 16777215^2 + 8192^2 = 16777217^2: a tie, which rounds to even.
  const std::string source = R"(kernel void names(global float* x) {
      x[2] = __ocl_svml_hypotf_ha(x[0], x[1]);
      x[3] = hypotf_ha(x[0], x[1]);
    #if LB_FP64
      x[4] = __ocl_svml_hypot_ha(x[0], x[1]) - x[0];
    #endif
    })";
  for (const Library& library : libraries()) {
    const Profile profile = library.profile;
    const std::vector<float> values = run_once<float>(
        build_with_library(test_device(), profile, source), "names", {16777215, 8192, 0, 0, 0});
    EXPECT_EQ(values[2], 16777216);
    EXPECT_EQ(values[3], 16777216);
    EXPECT_EQ(values[4], profile == Profile::default_ ? 2 : 0);
  }
}

}  // namespace
}  // namespace lastbit::testing
