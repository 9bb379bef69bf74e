// `lastbit verify` judges the results that it hashed, in every type.
#include "sweep/user_module.hpp"

namespace lastbit::testing {
namespace {

ProcessResult verify_module(const std::string& source, const Words& arguments) {
  const UserModule module(source);
  return run_lastbit(Words{"verify"} + arguments + module.options());
}

// Stride 63 tries block 0, the subnormals, where flushing makes the digest differ.
TEST(Verify, FlushingDoesNotHideAFaultOfLargeLaunches) {
  const std::string flushing = "(as_uint(x) & 0x7f800000) == 0 ? copysign(0.0f, x) : right(x)";
  const ProcessResult run = verify_module(
      "float mine(float x) { return as_uint(x) == 0xf00000 && get_global_id(0) >= 200000 ? 1 : " +
          flushing + "; }",
      {"sqrt", "--stride", "63", "--build-options=-cl-denorms-are-zero"});
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_TRUE(contains(run.out, "block 0: 1 misrounded\n    sqrt(0x1.ep-126) = 0x1p+0"));
}

TEST(Verify, ResultsThatChangeBetweenLaunchesFail) {
  std::size_t room = 0;  // A device older than OpenCL 2.0 refuses the query, and leaves this alone.
  clGetDeviceInfo(test_device().handle(), CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE, sizeof room, &room,
                  nullptr);
  if (room == 0) GTEST_SKIP() << "the device has no program-scope variables";
  for (const char* wrong_launch : {"0", "1"}) {
    const ProcessResult run =
        verify_module(std::string(R"(global volatile int launches;
          float mine(float x) {
            return x == 1.0f && launches++ == )") +
                          wrong_launch + " ? 2 : right(x); }",
                      {"sqrt", "--stride", "256", "--build-options=-cl-std=CL3.0"});
    EXPECT_EQ(run.status, 1) << run.err;
    EXPECT_TRUE(contains(run.out, "block 63: the results change from one launch to the next"));
  }
}

TEST(Verify, CertifiesDoubleWithOneArgumentOrTwo) {
  EXPECT_EQ(
      verify_module("double mine(double x) { return sqrt(x); }", {"sqrt", "--type", "f64"}).status,
      0);
  const ProcessResult run =
      verify_module("double mine(double x, double y) { return x == 1 && y == 3 ? 0.25 : x / y; }",
                    {"divide", "--type", "f64"});
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_TRUE(contains(run.out, "divide(0x1p+0, 0x1.8p+1) = 0x1p-2, not 0x1.5555555555555p-2"));
}

TEST(Verify, TellsOlderOrForeignDigestsFromAFault) {
  const TemporaryFolder folder;
  const Words command{"verify",   "hypot", "--type",    "f64",
                      "--widths", "none",  "--digests", folder.path()};
  Json digests = Json::parse(read_file(source_path("digests/hypot.json")));
  digests["f64_set_1_inputs"] = "1";
  write_file(folder / "hypot.json", digests.dump());
  EXPECT_TRUE(refused(run_lastbit(command), "other inputs"));
  digests.erase("f64_set_1");
  write_file(folder / "hypot.json", digests.dump());
  EXPECT_TRUE(refused(run_lastbit(command), "has no digest"));
}

}  // namespace
}  // namespace lastbit::testing
