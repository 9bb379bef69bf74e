// The sweep and verify can fail: planted faults are found.
#include "support/locations.hpp"
#include "sweep/user_module.hpp"

namespace lastbit::testing {
namespace {

TEST(Faults, OneUlpAtOneInputOfAll) {
  const UserModule module(kWrongAtThree);
  const ProcessResult run = module.sweep({"sqrt"});
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(contains(run.out, "4294967296 inputs tried (exhaustive), 1 misrounded"));
  EXPECT_TRUE(contains(run.out, "0x1.8p+1"));
  EXPECT_EQ(module.result()["worst"][0]["x_bits"], "0x40400000");
}

TEST(Faults, VerifyNarrowsAMismatchToItsInput) {
  const UserModule module(kWrongAtThree);
  const ProcessResult run = run_lastbit(Words{"verify", "sqrt"} + module.options());
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_TRUE(contains(run.out, "255 of 256 blocks match"));
  EXPECT_TRUE(contains(run.out, "sqrt(0x1.8p+1) = 0x1.bb67bp+0, not 0x1.bb67aep+0"));
}

TEST(Faults, VerifyFailsOnADamagedDigest) {
  const TemporaryFolder folder;
  Json digests = Json::parse(read_file(source_path("digests/sqrt.json")));
  digests["f16"][0] = "1";
  write_file(folder / "sqrt.json", digests.dump());
  const ProcessResult run =
      run_lastbit({"verify", "sqrt", "--type", "f16,bf16", "--digests", folder.path()});
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(contains(run.out, "1 passed, 1 failed"));
}

TEST(Faults, AWrongSignOfZeroFailsAnyLimit) {
  const UserModule module("float mine(float x) { return x == 0 ? 0.0f : right(x); }");
  EXPECT_EQ(module.sweep({"sqrt", "--range=-0:0", "--max-ulp", "1000"}).status, 1);
  EXPECT_EQ(module.result()["misrounded"], 1);
  EXPECT_EQ(module.result()["wrong_specials"], 1);
  EXPECT_EQ(module.result()["worst"][0]["x_bits"], "0x80000000");
}

TEST(Faults, ASignallingNanOrANumberIsNoQuietNan) {
  const UserModule module("float mine(float x) { return x == -1 ? 0 : as_float(0x7f800001u); }");
  EXPECT_EQ(module.sweep({"sqrt", "--range=-0x1.000002p0:-1"}).status, 1);
  EXPECT_EQ(module.result()["wrong_specials"], 2);
}

TEST(Faults, DoubleRoundingInHypot) {
  const UserModule module(R"(float mine(float x, float y) {
    return isinf(x) || isinf(y) ? INFINITY : (float)sqrt((double)x * x + (double)y * y); })");
  EXPECT_EQ(module.sweep({"hypot", "--sample", "400000"}).status, 1);
  EXPECT_EQ(module.misrounded_in("everyday"), 0) << "only constructed cases show this fault";
}

TEST(Faults, TheFilterAndMpfrAloneFindTheSame) {
  const UserModule module(
      "float mine(float x) { return as_float(as_uint(right(x)) + as_uint(x) % 3 - 1); }");
  const Words look{"sqrt", "--range", "0:100", "--sample", "30000"};
  EXPECT_EQ(module.sweep(look).status, 1);
  const Json filtered = module.result();
  EXPECT_EQ(module.sweep(look + Words{"--oracle", "mpfr"}).status, 1);
  const Json exact = module.result();
  EXPECT_EQ(exact["sent_to_mpfr"], exact["tried"]);
  EXPECT_EQ(exact["exhaustive"], false);
  EXPECT_EQ(filtered["misrounded"], exact["misrounded"]);
  EXPECT_EQ(filtered["worst"][0]["x"], exact["worst"][0]["x"]);
  EXPECT_NEAR(filtered["max_ulp"].get<double>(), exact["max_ulp"].get<double>(), 1e-6);
}

TEST(Faults, MaxUlpMovesThePassMark) {
  // Two ulp too high at 4, whose root is exact.
  const UserModule module(
      "float mine(float x) { return as_float(as_uint(right(x)) + 2 * (x == 4.0f)); }");
  for (const auto& [limit, status] : {std::pair{"1.999", 1}, {"2", 0}, {"spec", 0}}) {
    EXPECT_EQ(module.sweep({"sqrt", "--range", "4:4.001", "--max-ulp", limit}).status, status)
        << limit;
    EXPECT_EQ(module.result()["max_ulp"], 2);
  }
}

TEST(Faults, FlushingIsCountedApartOnlyWhereItIsAllowed) {
  const UserModule module("float mine(float x) { return as_uint(x) < 0x800002 ? 0 : right(x); }");
  const Words subnormals{"sqrt", "--range", "0x1p-149:0x1p-146"};
  const Words flushing{"--build-options=-cl-denorms-are-zero"};
  EXPECT_EQ(module.sweep(subnormals).status, 1);
  EXPECT_EQ(module.sweep(subnormals + flushing).status, 0);
  EXPECT_EQ(module.result()["flushed"], 8);
  EXPECT_EQ(module.sweep(Words{"sqrt", "--range", "0x1p-126:0x1p-126"} + flushing).status, 1);
}

TEST(Faults, SourceMustDefineTheSymbolWithItsTypes) {
  const UserModule module("float mine(int x) { return right(x); }");
  const Words look{"sqrt", "--sample", "100"};
  EXPECT_TRUE(refused(module.sweep(look), "conflicting types"));
  const Words builtin{"--module", module.path(), "--symbol", "sqrt"};
  EXPECT_TRUE(refused(run_lastbit(Words{"sweep"} + look + builtin), "sqrt"));
}

TEST(Faults, InBitcodeAndSpirv) {
  const UserModule module(kWrongAtThree);
  const TemporaryFolder folder;
  Words clang{llvm_tool("clang"), "-target",     "spir64", "-c",
              "-emit-llvm",       module.path(), "-o",     folder / "mine.bc"};
  if (built_llvm_version() < 16) clang = clang + Words{"-Xclang", "-no-opaque-pointers"};
  run_tool(clang, "clang");
  run_tool({llvm_tool("llvm-spirv"), folder / "mine.bc", "-o", folder / "mine.spv"}, "llvm-spirv");
  for (const char* name : {"mine.bc", "mine.spv"}) {
    const Words sweep{"sweep", "sqrt", "--range", "3:3.001", "--module", folder / name};
    const ProcessResult run = run_lastbit(sweep + Words{"--symbol", "mine"});
    EXPECT_EQ(run.status, 1) << run.err;
    EXPECT_TRUE(contains(run.out, "(partial), 1 misrounded"));
    EXPECT_TRUE(refused(run_lastbit(sweep + Words{"--symbol", "absent"}), "no function 'absent'"));
    EXPECT_TRUE(
        refused(run_lastbit({"sweep", "hypot", "--module", folder / name, "--symbol", "mine"}),
                "needs float(float, float)"));
  }
}

}  // namespace
}  // namespace lastbit::testing
