// Neither a user's build options nor a program's own names break lastbit.cl or lastbit-header.cl.
#include <fmt/ranges.h>

#include <set>

#include "link/offline.hpp"
#include "oracle/oracle.hpp"
#include "single_file.hpp"

namespace lastbit::testing {
namespace {

using Floats = std::vector<float>;

float correctly(const char* function, float x) {
  const Oracle oracle = make_oracle(function, kF32, false, false);
  return static_cast<float>(kF32.decode(oracle.round_exactly(kF32.encode(x), 0).nearest));
}

// Arguments at which a vendor's function, or ours with float coefficients, is soon misrounded.
void expect_rounded(const cl::Program& program, const char* function) {
  Floats inputs;
  for (int i = 1; i <= 64; ++i) inputs.push_back(0.037F * static_cast<float>(i));
  const Floats results = run_once(program, "k", inputs);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    ASSERT_EQ(results[i], correctly(function, inputs[i])) << function << " of " << inputs[i];
  }
}

std::string kernel_of(std::string_view call) {
  return fmt::format(
      "kernel void k(global float* p) {{ for (int j = 0; j < 64; ++j) p[j] = {}; }}\n", call);
}

// Every word of a file that a user might define: no name of the language, and none of ours.
std::set<std::string> ordinary_words(const std::string& text) {
  std::set<std::string> words;
  constexpr std::string_view kMark = "#pragma push_macro(\"";
  for (std::size_t at = text.find(kMark); at != std::string::npos; at = text.find(kMark, at)) {
    at += kMark.size();
    words.insert(text.substr(at, text.find('"', at) - at));
  }
  return words;
}

TEST(Options, NoMacroChangesTheCodeAndAllSurvive) {
  const TemporaryFolder folder;
  for (const char* file : {"lastbit.cl", "lastbit-header.cl"}) {
    const std::string text = read_file(module_file(file));
    std::set<std::string> words = ordinary_words(text);
    ASSERT_FALSE(words.empty()) << file;
    words.insert({"n", "x", "i", "radius", "high", "unused", "precise", "sqrt", "exp", "s0", "T",
                  "half", "float", "double", "float4", "uint", "bool", "true"});
    std::string before;
    std::string after;
    for (const std::string& word : words) {
      before += fmt::format("#define {} 7\n", word);
      after += fmt::format("#if {} != 7\n#error lost\n#endif\n", word);
    }
    const auto preprocessed = [&](const std::string& source) {
      write_file(folder / "source.cl", source);
      return run_tool({llvm_tool("clang"), "-target", "spir64", "-E", "-P", "-Werror",
                       "-DLB_STRICT", folder / "source.cl"},
                      "clang");
    };
    EXPECT_TRUE(preprocessed(fmt::format("{}{}{}", before, text, after)) == preprocessed(text))
        << file;
  }
}

TEST(Options, LeaveTheSingleFileRight) {
  for (const char* options : {"-cl-std=CL1.1", "-cl-std=CL1.2 -cl-opt-disable",
                              "-cl-single-precision-constant -Dradius=3 -Dsum=+ -Dresult=1.5"}) {
    SCOPED_TRACE(options);
    expect_rounded(behind_single_file(kernel_of("native_exp(fmax(p[j], 0.0f))"),
                                      fmt::format("-Werror -DLB_STRICT {}", options)),
                   "exp");
  }
}

TEST(Options, LeaveTheHeaderRight) {
  expect_rounded(
      build_with_library(test_device(), best_profile(test_device().handle), kernel_of("log(p[j])"),
                         "-Werror -DLB_STANDARD_NAMES -cl-std=CL1.1 -cl-single-precision-constant"),
      "log");
}

TEST(Options, EveryVersionCompilesInSilence) {
  const TemporaryFolder folder;
  const std::string source =
      read_file(module_file("lastbit.cl")) +
      kernel_of("sincos(p[j], p) + max(j, 2) + floor(p[0]) + clamp((uchar2)j, 1, 2).x");
  for (const char* version : {"-cl-std=CL1.1", "-cl-std=CL2.0", "-cl-std=CL3.0", "-cl-std=CLC++"}) {
    EXPECT_NO_THROW(compile_to_bitcode(
        source, {version, "-DLB_STRICT", "-Wall", "-Wextra", "-Werror"}, folder / "kernel.bc"))
        << version;
  }
}

// PoCL's own headers override -Dexp, so these come as the first lines.
TEST(Options, AMacroForAStandardNameKeepsItsMeaning) {
  const std::string macros =
      "#ifndef exp\n#define exp native_log\n#define sqrt native_sqrt\n#else\n#define "
      "AS_IS\n#endif\n";
  const std::string source =
      "#ifdef AS_IS\n#undef exp\n#define exp native_log\n#endif\n" + kernel_of("exp(p[j])");
  expect_rounded(build_source(test_device(), macros + read_file(module_file("lastbit.cl")) + source,
                              "-Werror -DLB_STRICT"),
                 "log");
}

TEST(OwnNames, MeanWhatTheyDidWithoutUs) {
  const char* const source = R"(
    __attribute__((overloadable)) float erf(float x) { return x + 40; }
    float2 sincos(float x) { return (float2)(x, 5); }
    typedef struct { float length, step; int dot; } Ray;
    kernel void cross(global float* p) {}
    kernel void k(global float* p) {
      const Ray ray = {length((float2)(3, 4 * p[0])), step(0.0f, p[0]), max(7, (int)p[0])};
      const float distance = ray.length + ray.step + ray.dot;
      p[1] = erf(p[0]);
      p[2] = sincos(p[0]).y;
      p[3] = distance;
      p[4] = lb_exp(p[0] - 1) + clamp((short4)9, (short)1, (short)p[0]).w + min(1ul << 40 | 1, ~0ul) % 2;
      p[5] = ilogb(p[0] - 1) == FP_ILOGB0 && ilogb(nan(0u)) == FP_ILOGBNAN;
    })";
  const std::string options = "-Werror -DLB_STRICT -DLB_ALLOW_VENDOR";
  const Floats right{1, 41, 5, 13, 3, 1};
  const Profile profile = best_profile(test_device().handle);
  EXPECT_EQ(run_once(behind_single_file(source, options), "k", Floats(6, 1)), right);
  EXPECT_EQ(
      run_once(build_with_library(test_device(), profile, source, options), "k", Floats(6, 1)),
      right);
}

TEST(OwnNames, AreNotCalledByOurs) {
  std::string source;
  for (const char* type : {"float", "double"}) {
    if (type[0] == 'd' && !has_double(test_device().handle)) continue;
    source += fmt::format(
        "__attribute__((overloadable)) {0} fma({0} a, {0} b, {0} c) {{ return 0; }}\n"
        "__attribute__((overloadable)) {0} fabs({0} x) {{ return 0; }}\n",
        type);
  }
  source += kernel_of("sin(p[j]) + fma(p[j], 1.0f, 1.0f)");
  expect_rounded(behind_single_file(source, "-DLB_STANDARD_NAMES"), "sin");
  expect_rounded(build_with_library(test_device(), best_profile(test_device().handle), source,
                                    "-DLB_STANDARD_NAMES"),
                 "sin");
}

// Clang by itself declares builtins on demand, and so lets a program define one outright.
TEST(OwnNames, CanBeLeftAlone) {
  const TemporaryFolder folder;
  const std::string source = read_file(module_file("lastbit-header.cl")) +
                             "float erf(float x) { return x; }\n" + kernel_of("erf(p[j])");
  EXPECT_NO_THROW(
      compile_to_bitcode(source, {"-DLB_STANDARD_NAMES", "-DLB_OWN_erf"}, folder / "kernel.bc"));
}

TEST(Selection, AnyOneNameBringsAllThatItCalls) {
  const TemporaryFolder folder;
  const std::string library = read_file(module_file("lastbit.cl"));
  const std::vector<std::pair<const char*, const char*>> uses{
      {"normalize", "normalize((float3)p[j]).x"},
      {"smoothstep", "smoothstep(p[0], p[1], p[j])"},
      {"half_recip", "half_recip(p[j])"},
      {"fast_length", "fast_length(p[j])"},
      {"native_sin", "native_sin(p[j])"},
      {"lb_fmod_f16", "lb_fmod_f16(j, 3)"},
      {"lb_xla_uniform_f32", "lb_xla_uniform_f32(0, 1, 0, j, 0, 1, 0)"}};
  for (const auto& [name, call] : uses) {
    compile_to_bitcode(library + kernel_of(call),
                       {"-DLBI_SELECTED", "-DLB_STRICT", fmt::format("-DLBI_USE_{}", name)},
                       folder / "kernel.bc");
    EXPECT_EQ(run_tool({llvm_tool("llvm-nm"), "--undefined-only", folder / "kernel.bc"}, "llvm-nm")
                  .find(" lb"),
              std::string::npos)
        << name;
    EXPECT_TRUE(contains(library, fmt::format("(LBI_USE_{})", name)));
  }
}

}  // namespace
}  // namespace lastbit::testing
