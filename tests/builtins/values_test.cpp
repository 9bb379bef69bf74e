// Every builtin gives its one defined result, on every route.
#include <fmt/format.h>

#include "calls.hpp"
#include "link/offline.hpp"
#include "single_file.hpp"
#include "support/lines.hpp"

namespace lastbit::testing {
namespace {

std::vector<Definition> with_strict_ones(const Format& format) {
  std::vector<Definition> all = definitions();
  const std::vector<Definition> strict = strict_definitions();
  all.insert(all.end(), strict.begin(), format == kF32 ? strict.end() : strict.begin() + 1);
  return all;
}

TEST(Builtins, TheCheckCatchesTheVendors) {
  std::vector<Definition> sequences = definitions();
  std::erase_if(sequences, [](const Definition& one) { return !one.is_geometric; });
  const Calls calls(kF32, sequences, {3});
  const ::testing::AssertionResult result =
      calls.are_right(build_source(test_device(), calls.source()));
  EXPECT_TRUE(contains(result.message(), "normalize: "));
}

TEST(Builtins, InEveryWidthBehindTheSingleFile) {
  for (const Format& format : device_formats()) {
    // The types share their bindings, and wide vectors are slow to build.
    const Calls calls(format, definitions(),
                      format == kF32 ? std::vector{1, 2, 3, 4, 8, 16} : std::vector{2, 4});
    EXPECT_TRUE(calls.are_right(behind_single_file(calls.source(), "-DLB_STANDARD_NAMES")));
  }
}

TEST(Builtins, WithTheModuleAndStrict) {
  for (const Format& format : device_formats()) {
    const Calls calls(format, with_strict_ones(format), {1, 3});
    EXPECT_TRUE(
        calls.are_right(build_with_library(test_device(), best_profile(test_device().handle),
                                           calls.source(), "-DLB_STRICT -cl-std=CL3.0")));
  }
}

TEST(Builtins, WithoutDouble) {
  const Calls floats(kF32, definitions(), {4});
  std::vector<Definition> all = definitions();
  all.push_back(strict_definitions().front());
  const Calls halves(kF16, all, {1}, true);
  const cl::Program program = build_with_library(
      test_device(), Profile::nofp64, floats.source() + halves.source(), "-DLB_STANDARD_NAMES");
  EXPECT_TRUE(floats.are_right(program));
  EXPECT_TRUE(halves.are_right(program));
}

TEST(Builtins, InTheCompilerAndStrict) {
  if (loading_for(test_device().handle) == Loading::source) GTEST_SKIP() << "no SPIR-V";
  const TemporaryFolder folder;
  std::vector<std::string> flags = builtin_bitcode_flags(module_file("lastbit-builtins-strict.bc"));
  flags.insert(flags.end(), {"-O0", "-ffp-contract=off", "-Xclang", "-disable-O0-optnone"});
  for (const Format& format : device_formats()) {
    const Calls calls(format, with_strict_ones(format), {2, 3});
    compile_to_bitcode(calls.source(), flags, folder / "kernel.bc");
    translate_to_spirv(folder / "kernel.bc", folder / "kernel.spv");
    EXPECT_TRUE(calls.are_right(build_spirv(test_device(), folder / "kernel.spv")));
  }
}

// scripts/test-builtins runs this on a runtime with its library replaced, and gives it the names
// that `lastbit link --builtins` says that it has replaced.
TEST(Builtins, InTheRuntimesLibrary) {
  const std::vector<std::string> replaced = split(variable("LASTBIT_REPLACED"), ' ');
  if (replaced.empty()) GTEST_SKIP() << "the library is the runtime's own";
  std::vector<Definition> ours = definitions();
  std::erase_if(ours,
                [&](const Definition& one) { return std::ranges::count(replaced, one.name) == 0; });
  ASSERT_FALSE(ours.empty());
  for (const Format& format : device_formats()) {
    const Calls calls(format, ours, {1, 3});
    EXPECT_TRUE(calls.are_right(build_source(test_device(), calls.source())));
  }
}

struct Known {
  std::string type, call, right;
};

// From public bug reports, and then what must hold however large the terms are.
std::vector<Known> known_values() {
  std::vector<Known> rows{
      {"float", "fmod(V(-0x1.bcb23p-71), V(-0x1.8c9104p-127))", "-0x1.f79c38p-128"},
      {"float", "frexp(V(0x1.008p-140), &exponent)", "0x1.008p-1"},
      {"float", "ldexp(V(-0x1.6a24ep-12), -131)", "-0x1.6cp-143"},
      {"float", "nextafter(V(-0x1p-149), V(1))", "-0.0"},
      {"float", "fmod(V(1), V(0x1.5c73p-130))", "0x1.3a26p-130"},
      {"float", "fmod(V(0x1.08p+5), V(0x1.08p+5))", "0"},
      {"float", "fmod(V(0x1.48p+5), V(0x1.48p+5))", "0"},
      {"float", "fmod(V(0x1.b4p+6), V(0x1.b4p+6))", "0"},
      {"float", "length(V(0x1p+64).xy)", "0x1.6a09e6p+64"},
      {"float", "length(V(0x1p-80).xy)", "0x1.6a09e6p-80"},
      {"float", "native_divide(V(0x1.cp+2), V(0x1.cp+2))", "1"},
      {"float", "native_divide(V(-0x1.09ce42p-38), V(-0x1.0b2ffap-44))", "0x1.fd5a3p+5"},
      {"double", "length(V(0x1p+600).xy)", "0x1.6a09e667f3bcdp+600"},
      {"half", "fma(V(0x1.eacp+7), V(0x1.3f4p+4), V(0x1.c04p+14))", "0x1.064p+15"},
  };
  for (const auto& row :
       {std::pair{"half", "0x1p15"}, {"float", "0x1p127"}, {"double", "0x1p1023"}}) {
    const char* largest = row.second;
    const auto add = [&](std::string_view call, const char* right) {
      rows.push_back({row.first, fmt::format(fmt::runtime(call), largest), right});
    };
    add("fract(V(-INFINITY), &whole)", "-0.0");
    // Of -0, which V cannot give: rusticl takes a product with a constant zero for +0.
    add("fract(fract(V(-INFINITY), &whole), &whole)", "-0.0");
    add("dot(V({0}), (T4)(V({0}).x, V(-{0}).x, V(0).x, V(1).x))", largest);
    add("cross(V({0}), V({0}))", "0");
    add("length(V({0}) / 2)", largest);
    add("normalize(V({0}))", "0.5");
    add("mix(V(-{0}), V({0}), V(0.5))", "0");
    add("smoothstep(V(-{0}), V({0}), V(0))", "0.5");
    // Fused, these would give the error of 1/3.
    add("mad(V(1 / 3.0), V(3), V(-1))", "0");
    add("V(1 / 3.0) * V(3) + V(-1)", "0");
  }
  return rows;
}

TEST(Builtins, GiveKnownValues) {
  const cl::Device& device = test_device().handle;
  std::vector<Known> rows = known_values();
  if (!has_subnormals(device)) rows.erase(rows.begin(), rows.begin() + 5);
  std::erase_if(rows, [&](const Known& row) {
    return (row.type == "half" && !has_extension(device, "cl_khr_fp16")) ||
           (row.type == "double" && !has_double(device));
  });
  // The compiler cannot know the factor 1, so the device does the work.
  std::string source =
      "#define V(x) (T4)((T)(x) * (T)one)\nkernel void known(global int* p) {\n  const int one = "
      "*p;\n";
  for (const Known& row : rows) {
    source += fmt::format(
        "  {{ typedef {0} T; typedef {0}4 T4; T4 whole; int4 exponent; const T4 got = {1}, right = "
        "(T)({2});\n"
        "    *p++ = all(got == right) && all(signbit(got) == signbit(right)); }}\n",
        row.type, row.call, row.right);
  }
  const std::vector<int> verdicts = run_once(behind_single_file(source + "}", "-DLB_STRICT"),
                                             "known", std::vector(rows.size(), 1));
  for (std::size_t i = 0; i < rows.size(); ++i)
    EXPECT_EQ(verdicts[i], 1) << rows[i].type << " " << rows[i].call;
}

}  // namespace
}  // namespace lastbit::testing
