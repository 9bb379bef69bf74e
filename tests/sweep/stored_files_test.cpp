// The files in release-0.1/ were written by that release.
#include "sweep/user_module.hpp"

namespace lastbit::testing {
namespace {

Path from_release(const std::string& name) { return source_path("tests/sweep/release-0.1") / name; }

TEST(StoredFiles, Version1StillOpensWhole) {
  const TemporaryFolder folder;
  const Path stored = from_release("sweep.json");
  EXPECT_EQ(run_lastbit(
                {"merge", stored, "--json", folder / "again.json", "--html", folder / "page.html"})
                .status,
            1);
  EXPECT_EQ(results_in(folder / "again.json"), results_in(stored));
  for (const char* part : {"Where the mark is missed: 1 range, roughly", "lastbit 0.1 judged"})
    EXPECT_TRUE(contains(read_file(folder / "page.html"), part));
}

TEST(StoredFiles, AnExcusedSignFailsNow) {
  const ProcessResult run = run_lastbit({"merge", from_release("sign.json")});
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_TRUE(contains(run.out, "gamma_sign f32, sign.cl:lg: FAIL"));
}

TEST(StoredFiles, NewerOrDamagedOnesAreRefused) {
  const TemporaryFolder folder;
  const std::string text = read_file(from_release("sweep.json"));
  Json newer = Json::parse(text);
  newer["version"] = 2;
  write_file(folder / "newer.json", newer.dump());
  write_file(folder / "cut.json", text.substr(0, text.size() / 2));
  EXPECT_TRUE(refused(run_lastbit({"merge", folder / "newer.json"}), "version 2"));
  EXPECT_TRUE(refused(run_lastbit({"merge", folder / "cut.json"}), "cut.json"));
}

TEST(StoredFiles, CountsThatContradictEachOtherAreRefused) {
  const UserModule module(kWrongAtThree);
  ASSERT_EQ(module.sweep({"sqrt", "--range", "3:3.001"}).status, 1);
  const Path path = module.path().parent_path() / "last.json";
  const Json whole = Json::parse(read_file(path));
  for (const char* text :
       {R"({"/over_pass_mark": 0, "/passed": true})", R"({"/passed": true})",
        R"({"/exhaustive": true})", R"({"/tried": 4294967296})", R"({"/misrounded": -1})",
        R"({"/max_ulp": 0.4})", R"({"/wrong_specials": 2})", R"({"/flushed": 1})",
        R"({"/blocks_done": 0})", R"({"/families/0/size": 5000})", R"({"/cells/tried/3": 0})",
        R"({"/histogram/counts/9": 1})", R"({"/worst": []})", R"({"/misses": []})",
        R"({"/misses/0/cell": 9999})",
        R"({"/over_pass_mark": 0, "/passed": true, "/pass_mark_ulp": 0.5, "/misses": []})"}) {
    Json edited = whole;
    const Json edits = Json::parse(text);
    for (const auto& [where, value] : edits.items())
      edited["results"][0][Json::json_pointer(where)] = value;
    write_file(path, edited.dump());
    EXPECT_TRUE(refused(run_lastbit({"merge", path}), "contradict")) << text;
  }
}

class OldCheckpoint : public ::testing::Test {
 protected:
  OldCheckpoint() {
    write_file(folder / "mine.cl",
               "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n#include \"body.h\"\nfloat "
               "mine(float x) { return BODY; }\n");
    write_file(folder / "macro.cl", "#include IMPL\nfloat mine(float x) { return BODY; }\n");
    write_file(folder / "body.h", "#define BODY (float)sqrt((double)x)\n");
  }

  // As if it had been written on this machine.
  [[nodiscard]] ProcessResult resume(const std::string& name, const Words& options) const {
    Json stored = Json::parse(read_file(from_release(name)));
    const cl::Device& device = test_device().handle;
    stored["results"][0].update({{"device", device_name(device)},
                                 {"platform", platform_name(device)},
                                 {"driver", driver_version(device)}});
    write_file(folder / "state.json", stored.dump());
    return run_process(Words{"env", "-C", folder.path(), program_path(), "sweep",
                             stored["results"][0]["function"].get<std::string>(), "--checkpoint",
                             "state.json"} +
                       options);
  }

  TemporaryFolder folder;
};

TEST_F(OldCheckpoint, OfABuiltinResumes) {
  EXPECT_TRUE(
      contains(resume("builtin.checkpoint", {"--impl", "builtin", "--range", "1:1.000001"}).err,
               "Resuming"));
}

TEST_F(OldCheckpoint, OfAModuleResumesUnlessItChanged) {
  const Words options{"--module", "mine.cl", "--symbol", "mine", "--range", "1:16"};
  const ProcessResult run = resume("unfinished.checkpoint", options);
  EXPECT_TRUE(contains(run.err, "Resuming"));
  EXPECT_TRUE(contains(run.out, "33554433 inputs tried (partial), 0 misrounded"));
  // Reading it checks that no input was tried twice.
  EXPECT_EQ(run_process(Words{"env", "-C", folder.path(), program_path(), "sweep", "sqrt",
                              "--checkpoint", "state.json"} +
                        options)
                .status,
            0);
  write_file(folder / "body.h", "#define BODY 0\n");
  EXPECT_TRUE(refused(resume("unfinished.checkpoint", options), "module_fingerprint"));
}

TEST_F(OldCheckpoint, OfDoubleKeepsItsFamilies) {
  write_file(folder / "sum.cl", "double mine(double x, double y) { return fabs(x) + fabs(y); }\n");
  const ProcessResult run = resume("double.checkpoint", {"--module", "sum.cl", "--symbol", "mine",
                                                         "--type", "f64", "--sample", "90"});
  EXPECT_TRUE(contains(run.err, "Resuming"));
  EXPECT_TRUE(contains(run.out, "MPFR for every input"));
}

TEST_F(OldCheckpoint, OfASampleGainsTheEdgesAndShowsAChangeThatItsHashMissed) {
  const Words options{
      "--module", "macro.cl",   "--symbol", "mine", "--build-options=-DIMPL=<body.h> -I.",
      "--range",  "1:1.000001", "--sample", "4"};
  const ProcessResult run = resume("macro.checkpoint", options);
  EXPECT_TRUE(contains(run.err, "Resuming"));
  EXPECT_GT(results_in(folder / "state.json")[0]["tried"], 4);
  write_file(folder / "body.h", "#define BODY 0\n");
  EXPECT_TRUE(refused(resume("macro.checkpoint", options), "the code has changed"));
}

}  // namespace
}  // namespace lastbit::testing
