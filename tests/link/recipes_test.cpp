// The commands of docs/integrating/linking.md, run as they stand there.
#include <fmt/format.h>

#include <limits>

#include "oracle/exact.hpp"
#include "runtime/program.hpp"
#include "support/lines.hpp"
#include "support/locations.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

// Two class tests that llvm-spirv gets wrong, a sum that a device would fuse, and exp.
constexpr const char* kRecipeKernel = R"(kernel void k(global float* f) {
  f[0] = f[0] > 0 && f[0] < INFINITY;
  f[1] = __builtin_isnormal(f[1]);
  f[2] = f[2] * f[2] - (1 + 0x1p-11f);
  for (int i = 3; i < 512; ++i) f[i] = exp(f[i]);
})";

class Recipes : public ::testing::Test {
 protected:
  void SetUp() override {
    if (loading_for(test_device().handle) != Loading::il)
      GTEST_SKIP() << "the device takes no SPIR-V";
    write_file(folder / "kernel.cl", kRecipeKernel);
  }

  // Runs the first block of code after that text, and returns the module that it writes.
  [[nodiscard]] Path follow(std::string_view heading) const {
    const std::string page = read_file(source_path("docs/integrating/linking.md"));
    const std::string from_heading = page.substr(page.find(heading));
    const std::string_view block = between(from_heading, "```", "```");
    EXPECT_TRUE(block.starts_with("sh\n")) << block;
    const std::string script = fmt::format(
        R"(cd "$1"; ln -sf "$2" .; compiler=$3 program=$4
          clang() {{ "$compiler" {} "$@"; }}
          lastbit() {{ "$program" "$@"; }}
          {})",
        built_llvm_version() < 16 ? "-Xclang -no-opaque-pointers" : "", block.substr(3));
    run_tool({"bash", "-ec", script, "bash", folder.path(), module_file("lastbit-builtins.bc"),
              llvm_tool("clang"), program_path()},
             "the recipe failed");
    return folder / "kernel.spv";
  }

  static void expect_right(const cl::Program& program) {
    constexpr float kLeast = std::numeric_limits<float>::denorm_min();
    // Fused, the third would be 2^-24.
    std::vector given{kLeast, kLeast, 1 + 0x1p-12F};
    std::vector<float> expected{1, 0, 0};
    const ExactFunction exp("exp");
    while (given.size() < 512) {
      given.push_back(0.037F * static_cast<float>(given.size()));
      expected.push_back(static_cast<float>(kF32.decode(exp.round(given.back(), 0, kF32).nearest)));
    }
    EXPECT_EQ(run_once(program, "k", given), expected);
  }

  const TemporaryFolder folder;
};

TEST_F(Recipes, TheFirstIsRight) { expect_right(build_spirv(test_device(), follow("# Linking"))); }

TEST_F(Recipes, InTheCompilerIsRight) {
  expect_right(build_spirv(test_device(), follow("## In the compiler")));
}

TEST_F(Recipes, TheRuntimeLinksModulesThatLastbitHasLinked) {
  std::string caller = kRecipeKernel;
  replace_all(caller, "exp(f[i])", "i % 2 ? exp(f[i]) : elsewhere(f[i])");
  std::vector<cl::Program> parts;
  for (const std::string& source : {"float elsewhere(float);\n" + caller,
                                    std::string("float elsewhere(float x) { return exp(x); }")}) {
    write_file(folder / "kernel.cl", source);
    const std::string module = read_file(follow("# Linking"));
    parts.emplace_back(
        clCreateProgramWithIL(test_device().context(), module.data(), module.size(), nullptr));
    parts.back().compile();
  }
  expect_right(cl::linkProgram(parts));
}

}  // namespace
}  // namespace lastbit::testing
