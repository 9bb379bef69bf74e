// What `lastbit link --builtins` refuses. scripts/test-builtins runs the libraries that it writes.
#include <array>
#include <bit>

#include "link/offline.hpp"
#include "support/locations.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

class BuiltinLibrary : public ::testing::Test {
 protected:
  void expect_refusal(std::string_view cause) const {
    const std::string given = read_file(input);
    write_file(output, "as it was");
    EXPECT_TRUE(refused(run_lastbit({"link", "--builtins", input, "-o", output}), cause));
    EXPECT_EQ(read_file(output), "as it was");
    EXPECT_EQ(read_file(input), given);
  }

  static constexpr const char* kPoclsExp =
      "__attribute__((overloadable)) float _cl_exp(float x) { return x; }";

  const TemporaryFolder folder;
  const Path input = folder / "it's $in.bin";
  const Path output = folder / "out.bin";
};

TEST_F(BuiltinLibrary, RefusesOtherFiles) {
  for (const char* text : {"", "kernel void k() {}"}) {
    write_file(input, text);
    expect_refusal("neither PoCL's");
  }
  write_file(input, read_file(module_file("lastbit-nofp64.spv")));
  expect_refusal("not libclc's");
  compile_to_bitcode("kernel void k() {}", {}, input);
  expect_refusal("not PoCL's");
  compile_to_bitcode(kPoclsExp, {}, input);
  expect_refusal("library for 'spir64");
}

TEST_F(BuiltinLibrary, RefusesDamagedFiles) {
  compile_to_bitcode(kPoclsExp, {}, input);
  write_file(input, read_file(input).substr(0, 400));
  expect_refusal("damaged bitcode");
  write_file(input, "BC\xc0\xde");
  expect_refusal("which LLVM");
  write_file(input, read_file(module_file("lastbit-nofp64.spv")).substr(0, 1001));
  expect_refusal("not valid SPIR-V");
}

TEST_F(BuiltinLibrary, NamesTheToolsThatItLacks) {
  // "LLVM63." in LLVM's characters of 6 bits.
  std::uint64_t producer = 0;
  for (const std::uint64_t letter : {62, 55, 58, 38, 47, 37, 37}) producer = producer << 6 | letter;
  const auto bytes = std::bit_cast<std::array<char, 8>>(producer);
  write_file(input, "BC\xc0\xde" + std::string(bytes.begin(), bytes.end()));
  expect_refusal("LLVM 63, and llvm-nm-63 is not on PATH");
}

TEST_F(BuiltinLibrary, NeverWritesToItsInput) {
  write_file(input, "the only copy");
  std::filesystem::create_symlink(input, output);
  EXPECT_TRUE(refused(run_lastbit({"link", "--builtins", input, "-o", output}), "is the input"));
  EXPECT_EQ(read_file(input), "the only copy");
}

}  // namespace
}  // namespace lastbit::testing
