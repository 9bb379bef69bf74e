#include <cmath>

#include "catalog/catalog.hpp"
#include "support/locations.hpp"
#include "support/stored.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

ProcessResult run_with(const std::string& variable, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"env", variable, program_path()});
  return run_process(arguments);
}

TEST(Commands, EvalTakesTheExactBuiltins) {
  const ProcessResult run = run_lastbit({"eval", "remquo", "-7", "2", "--type", "f16"});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(contains(run.out, "result   0x1p+0  1  0x3c00"));
  EXPECT_TRUE(contains(run.out, "stored   -4"));
  EXPECT_TRUE(contains(run_lastbit({"eval", "ldexp", "3", "-150"}).out, "result   0x1p-148"));
}

TEST(Commands, EvalShowsTheResultTheExactValueAndTheError) {
  const ProcessResult run = run_lastbit({"eval", "hypot", "-0x1p0", "-1"});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(contains(run.out, "0x1.6a09e6p+0"));
  EXPECT_TRUE(contains(run.out, "1.4142135623730950488"));
  EXPECT_TRUE(contains(run.out, "0.2030 ulp"));
}

TEST(Commands, ListAndDevicesNeedNoEnvironment) {
  EXPECT_TRUE(contains(run_with("-i", {"list"}).out, "lgamma_r"));
  EXPECT_TRUE(contains(run_with("-i", {"devices"}).out, "Portable Computing Language"));
}

TEST(Commands, BenchTimesEveryContender) {
  const TemporaryFolder folder;
  const ProcessResult run =
      run_lastbit({"bench", "hypot", "--seconds", "0", "--json", folder / "b.json"});
  ASSERT_EQ(run.status, 0) << run.err;
  const Json timings = Json::parse(read_file(folder / "b.json"))["functions"]["hypot"];
  EXPECT_EQ(timings.size(), 9);
  EXPECT_TRUE(timings.contains("run") && timings.contains("run8"));
  for (const Json& timing : timings) EXPECT_GE(timing["median_ns"], timing["best_ns"]);
}

TEST(Commands, BenchTimesDoubleAndAnotherBuild) {
  const TemporaryFolder folder;
  const Path other = module_file("lastbit.spv").parent_path();
  const ProcessResult run = run_lastbit({"bench", "hypot", "--type", "f64", "--against", other,
                                         "--seconds", "0", "--json", folder / "b.json"});
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(contains(run.out, "against8"));
  const Json saved = Json::parse(read_file(folder / "b.json"));
  EXPECT_EQ(saved["type"], "f64");
  EXPECT_GT(saved["functions"]["hypot"]["against8"]["best_ns"], 0);
  EXPECT_TRUE(refused(run_lastbit({"bench", "hypot", "--against", folder.path()}), "lastbit.spv"));
}

// From the tables "ULP Values for ... Built-in Math Functions" of the OpenCL C specification.
TEST(Commands, LimitsAreTheSpecifications) {
  const std::vector<std::pair<const char*, std::array<double, 3>>> rows{
      {"tan", {2.5, 5, 5}}, {"sqrt", {1.5, 3, 0.5}}, {"divide", {1, 2.5, 0.5}},
      {"rsqrt", {1, 2, 2}}, {"pow", {4, 16, 16}},    {"lgamma", {HUGE_VAL, HUGE_VAL, HUGE_VAL}}};
  for (const auto& [name, limits] : rows) {
    const auto limit_in = [&function = function_named(name)](const Format& format) {
      return Target{&function, format}.spec_ulp();
    };
    EXPECT_EQ((std::array{limit_in(kF16), limit_in(kF32), limit_in(kF64)}), limits) << name;
  }
}

TEST(Commands, BadUsageNamesItsCause) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"sweep", "hpyot"}, "Did you mean 'hypot'?"},
      {{"swep", "exp"}, "no command 'swep'"},
      {{"sweep"}, "--all"},
      {{"sweep", "exp", "--device", "no such"}, "no OpenCL device matches 'no such'"},
      {{"sweep", "exp", "--device", "99"}, "no OpenCL device matches '99'"},
      {{"sweep", "exp", "--type", "f64", "--profile", "nofp64"}, "in f64"},
      {{"sweep", "erf", "--type", "f64", "--impl", "nofp64"}, "nofp64 module"},
      {{"sweep", "exp", "--range", "2:1"}, "reversed"},
      {{"sweep", "exp", "--range", "1"}, "LO:HI"},
      {{"sweep", "exp", "--sample", "-5"}, "--sample"},
      {{"sweep", "exp", "--shard", "0/2"}, "from 1 to N"},
      {{"sweep", "exp", "--max-ulp", "lots"}, "--max-ulp"},
      {{"sweep", "exp", "--y", "1"}, "two arguments"},
      {{"sweep", "exp", "--family", "ties"}, "no family 'ties'"},
      {{"sweep", "exp", "--cases", "absent.txt"}, "absent.txt"},
      {{"sweep", "exp", "--json", "/no/such/folder/a.json"}, "cannot write"},
      {{"sweep", "exp", "--cases", "a.txt", "--json", "a.txt"}, "named twice"},
      {{"sweep", "exp", "--module", "a.cl"}, "--symbol"},
      {{"sweep", "exp", "--module", module_file("lastbit.cl"), "--symbol", "f(x);g"},
       "not a C identifier"},
      {{"verify", "pow"}, "too many inputs"},
      {{"verify", "exp", "--widths", "5"}, "not '5'"},
      {{"verify", "exp", "--type", "bf16", "--widths", "all"}, "no vector overloads"},
      {{"eval", "exp", "1", "--type", "bf16", "--width", "4"}, "no vector overloads"},
      {{"eval", "hypot", "1"}, "takes 2"},
      {{"eval", "fma", "1"}, "takes 3"},
      {{"eval", "fmod", "1", "2", "--type", "bf16"}, "no bf16 form"},
      {{"eval", "exp", "one"}, "not a number"},
      {{"frobnicate"}, "--help"},
  };
  for (const auto& [arguments, cause] : cases) EXPECT_TRUE(refused(run_lastbit(arguments), cause));
}

TEST(Commands, ABrokenEnvironmentNamesItsCause) {
  const TemporaryFolder folder;
  EXPECT_TRUE(refused(run_with("OCL_ICD_VENDORS=" + folder.path().string(), {"sweep", "exp"}),
                      "no OpenCL platform"));

  const std::string modules = "LASTBIT_MODULE_DIR=" + folder.path().string();
  EXPECT_TRUE(refused(run_with(modules, {"sweep", "exp"}), "lastbit.spv' is missing"));
  write_file(folder / "lastbit-header.cl", read_file(module_file("lastbit-header.cl")));
  write_file(folder / "lastbit.spv", read_file(module_file("lastbit.spv")).substr(0, 4000));
  EXPECT_TRUE(refused(run_with(modules, {"sweep", "exp"}), "not valid SPIR-V"));

  for (const auto& [name, cause] :
       {std::pair{"bad.cl", "undeclared_name"}, {"bad.bc", "cannot translate"}}) {
    write_file(folder / name, "float f(float x) { return undeclared_name; }");
    EXPECT_TRUE(
        refused(run_lastbit({"sweep", "exp", "--module", folder / name, "--symbol", "f"}), cause));
  }
}

}  // namespace
}  // namespace lastbit::testing
