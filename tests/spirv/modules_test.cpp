// What the shipped files hold, and that they compile for each target.
#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "catalog/catalog.hpp"
#include "link/offline.hpp"
#include "runtime/program.hpp"
#include "support/lines.hpp"
#include "support/locations.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

std::string assembly_of(const Path& bitcode) {
  return run_tool({llvm_tool("llvm-dis"), bitcode, "-o", "-"}, "llvm-dis");
}

std::ptrdiff_t count_lines(std::string_view text, std::string_view part) {
  return std::ranges::count_if(lines_of(text), [&](std::string_view line) {
    return line.find(part) != std::string_view::npos;
  });
}

std::string undefined_symbols(const Path& file) {
  return run_tool({llvm_tool("llvm-nm"), "--undefined-only", file}, "llvm-nm");
}

std::vector<std::string> maths_symbols(Profile profile) {
  std::vector<std::string> symbols{"__ocl_svml_hypotf_ha", "hypotf_ha"};
  if (profile == Profile::default_) symbols.emplace_back("__ocl_svml_hypot_ha");
  for (const Function& function : all_functions()) {
    for (const Format& format : kFormats) {
      if (format == kF64 && profile == Profile::nofp64) continue;
      symbols.push_back(fmt::format("lb_{}_{}", function.name, format.name));
    }
  }
  return symbols;
}

class Modules : public ::testing::TestWithParam<Profile> {
 protected:
  static bool is_nofp64() { return GetParam() == Profile::nofp64; }

  static Path shipped(std::string_view stem, std::string_view extension) {
    return module_file(fmt::format("{}{}.{}", stem, is_nofp64() ? "-nofp64" : "", extension));
  }

  // Compiles every_function.cl against one target's builtins, if Clang could build those.
  Path compile_for(const std::string& target, std::vector<std::string> flags) {
    const Path library = shipped(target + "/lastbit-builtins", "bc");
    for (const std::string& flag : builtin_bitcode_flags(library)) flags.push_back(flag);
    flags.insert(flags.end(), {"-O1", "-I", include_folder()});
    if (is_nofp64()) flags.emplace_back("-DLB_NOFP64");
    Path bitcode = folder / "kernel.bc";
    compile_to_bitcode(read_file(source_path("tests/spirv/every_function.cl")), flags, bitcode);
    EXPECT_EQ(undefined_symbols(bitcode), "");
    return bitcode;
  }

  static bool clang_has(std::string_view target) {
    return contains(run_tool({llvm_tool("clang"), "-print-targets"}, "clang"), target);
  }

  const TemporaryFolder folder;
};

INSTANTIATE_TEST_SUITE_P(, Modules, ::testing::Values(Profile::default_, Profile::nofp64),
                         [](const auto& test) { return test.index == 0 ? "default" : "nofp64"; });

TEST_P(Modules, ExportEverySymbolOfTheListAndImportNone) {
  const std::string text = disassemble(read_file(shipped("lastbit", "spv")));
  for (const std::string& symbol : maths_symbols(GetParam())) {
    EXPECT_NE(text.find(fmt::format("\"{}\" Export", symbol)), std::string::npos) << symbol;
  }
  EXPECT_EQ(text.find("\" Import"), std::string::npos);
  EXPECT_EQ(undefined_symbols(shipped("lastbit", "bc")), "");
}

TEST_P(Modules, DefineEverythingThatTheHeaderDeclares) {
  const std::string header =
      run_tool({llvm_tool("clang"), "-target", "spir64", "-x", "cl", "-fsyntax-only",
                "-cl-std=CL1.2", "-Xclang", "-ast-list",
                is_nofp64() ? "-DLB_NOFP64" : "-ULB_NOFP64", module_file("lastbit-header.cl")},
               "clang");
  const std::string text = disassemble(read_file(shipped("lastbit", "spv")));
  std::size_t checked = 0;
  for (const std::string_view name : lines_of(header)) {
    // A symbol's name ends in its type; an overload's or a structure's does not.
    const bool has_type = name.ends_with("16") || name.ends_with("32") || name.ends_with("f64");
    // The header itself defines the sums in shared memory.
    const bool is_inline =
        name.starts_with("lb_sum_atomic") || name.starts_with("lb_sum_work_group");
    if (!name.starts_with("lb") || !has_type || is_inline) continue;
    EXPECT_NE(text.find(fmt::format("\"{}\" Export", name)), std::string::npos) << name;
    ++checked;
  }
  EXPECT_GT(checked, maths_symbols(GetParam()).size());
}

TEST_P(Modules, HaveDoubleOnlyInTheDefaultProfile) {
  const std::string text = disassemble(read_file(shipped("lastbit", "spv")));
  EXPECT_EQ(text.find("OpCapability Float64") == std::string::npos, is_nofp64());
  EXPECT_EQ(text.find("OpCapability Float16"), std::string::npos);
}

TEST_P(Modules, SurviveAUsersO2) {
  const Path library = shipped("lastbit", "bc");
  run_tool({llvm_tool("opt"), "-O2", library, "-o", folder / "optimised.bc"}, "opt");
  // Inlining copies the shared bodies, so the counts to compare with are those after it.
  run_tool({llvm_tool("opt"), "-passes=always-inline", library, "-o", folder / "inlined.bc"},
           "opt");
  const std::string before = assembly_of(folder / "inlined.bc");
  const std::string after = assembly_of(folder / "optimised.bc");
  for (const char* mistranslated : {"llvm.is.fpclass", "llvm.fmuladd"}) {
    EXPECT_EQ(count_lines(before, mistranslated), 0) << mistranslated;
    EXPECT_EQ(count_lines(after, mistranslated), 0) << mistranslated;
  }
  // LLVM narrows a double operation on widened floats to the float one, which OpenCL lets be 3 ulp
  // wrong. A CPU gets it right, so running a kernel would not show that.
  for (const char* inexact :
       {"= fdiv float", "= fdiv <4 x float", "float @llvm.sqrt.f32(float %"}) {
    EXPECT_LE(count_lines(after, inexact), count_lines(before, inexact)) << inexact;
  }
  // The translator refuses some things that the optimiser can form, such as 63-bit integers.
  translate_to_spirv(folder / "optimised.bc", folder / "optimised.spv");
}

TEST_P(Modules, TranslateFor32BitSpir) {
  translate_to_spirv(compile_for("spir", {"-target", "spir"}), folder / "kernel.spv");
  EXPECT_TRUE(contains(disassemble(read_file(folder / "kernel.spv")), "Physical32"));
}

TEST_P(Modules, CompileToPtxWithNoExternalSymbol) {
  if (!clang_has("nvptx64")) GTEST_SKIP() << "this Clang has no nvptx64";
  const Path bitcode = compile_for("nvptx64", {"-target", "nvptx64-nvidia-nvcl"});
  // Seeds, of normal numbers only, may flush.
  const std::string ptx =
      std::regex_replace(run_tool({llvm_tool("llc"), "-mcpu=sm_75", bitcode, "-o", "-"}, "llc"),
                         std::regex(R"((rcp|rsqrt)\.approx\.ftz)"), "seed");
  EXPECT_NE(ptx.find(".entry every_function"), std::string::npos);
  for (const char* forbidden : {".extern", ".ftz", "mul.f32", "mul.f64"}) {
    // A multiplication with no rounding mode is one that the assembler may fuse.
    EXPECT_EQ(ptx.find(forbidden), std::string::npos) << forbidden;
  }
}

TEST_P(Modules, CompileToAnAmdObjectWithNoUndefinedSymbol) {
  if (!clang_has("amdgcn")) GTEST_SKIP() << "this Clang has no amdgcn";
  const Path bitcode =
      compile_for("amdgcn", {"-target", "amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib"});
  const Path object = folder / "kernel.o";
  run_tool({llvm_tool("llc"), "-mcpu=gfx90a", "-filetype=obj", bitcode, "-o", object}, "llc");
  EXPECT_TRUE(contains(run_tool({llvm_tool("llvm-nm"), object}, "llvm-nm"), "T every_function"));
  EXPECT_EQ(undefined_symbols(object), "");
}

// A branch in a first stage would leave the bits right, and make vectors as slow as scalars.
TEST(SingleFile, VectorisesEveryGroupOnAProcessor) {
  std::string source = read_file(module_file("lastbit.cl"));
  for (const Function& function : all_functions()) {
    for (const char* type : {"float8", "double8"}) {
      source += fmt::format("{0} {1}_{0}({0} x, {0} y, int8 n) {{ return {2}; }}\n", type,
                            function.name, function.call(fmt::format("lb_{}", function.name)));
    }
  }
  const TemporaryFolder folder;
  compile_to_bitcode(source,
                     {"-target", "x86_64-linux-gnu", "-march=x86-64-v4", "-O1", "-fno-vectorize",
                      "-fno-slp-vectorize", "-Werror=pass-failed"},
                     folder / "groups.bc");
  const std::string code = assembly_of(folder / "groups.bc");
  EXPECT_GT(count_lines(code, "@llvm.fma.v8f64"), 10 * std::ssize(all_functions()));
  EXPECT_TRUE(contains(code, R"("min-legal-vector-width"="512")"));
}

}  // namespace
}  // namespace lastbit::testing
