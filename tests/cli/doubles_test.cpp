// Sweeps in double, and the edges of what a verdict may say.
#include "sweep/user_module.hpp"

namespace lastbit::testing {
namespace {

TEST(DoubleSweeps, OnlyConstructedCasesShowALateError) {
  // Rounds a root that is 2^-90 too large.
  const UserModule module(R"(double mine(double x) {
    const double r = sqrt(x);
    return x > 0x1p-900 && x < 0x1p900 ? r + (fma(-r, r, x) / (2 * r) + r * 0x1p-90) : r; })");
  EXPECT_EQ(module.sweep({"sqrt", "--type", "f64", "--sample", "50000"}).status, 1);
  EXPECT_EQ(module.misrounded_in("everyday"), 0);
  EXPECT_GT(module.misrounded_in("algebraic-near-ties"), 0);
}

// The filter takes the cosine for 1, whose ulp is twice that of the true value.
TEST(DoubleSweeps, AnErrorJustBelowAPowerOfTwoIsNotHalved) {
  const UserModule module("double mine(double x) { return 1 - 6 * 0x1p-53; }");
  const Words look{"cos", "--type", "f64", "--range", "0x1p-50:0x1.00000000001p-50", "--max-ulp"};
  EXPECT_EQ(module.sweep(look + Words{"4"}).status, 1);
  EXPECT_EQ(module.sweep(look + Words{"6"}).status, 0);
}

TEST(DoubleSweeps, AShardThatTriedNothingDoesNotPass) {
  const UserModule module("double mine(double x) { return 0; }");
  const ProcessResult run =
      module.sweep({"cos", "--type", "f64", "--range", "1:1", "--shard", "2/2"});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_FALSE(contains(run.out, "PASS"));
  EXPECT_EQ(module.result()["passed"], false);
}

}  // namespace
}  // namespace lastbit::testing
