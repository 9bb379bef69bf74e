// PoCL's kernel-TRIPLE-CPU.bc. Only the tools of its own LLVM write bitcode that PoCL can read.
#include <fmt/format.h>

#include <array>
#include <set>

#include "link/builtin_library.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"
#include "support/locations.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

constexpr const char* kPoclExp = "_Z7_cl_expf";

// Bitcode starts by naming its producer, as in "LLVM19.1.7", in characters of 6 bits. No tool can
// be trusted to read that from a newer LLVM's file.
int producer_version(std::string_view bitcode) {
  constexpr std::string_view kLetters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
  const std::string_view start = bitcode.substr(0, 64);
  for (std::size_t shift = 0; shift < 6; ++shift) {
    std::string text;
    for (std::size_t bit = shift; bit / 8 + 1 < start.size(); bit += 6) {
      const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(start[i]); };
      text += kLetters[(byte(bit / 8) | byte(bit / 8 + 1) << 8) >> bit % 8 & 63];
    }
    if (const auto version = parse_integer<int>(between(text, "LLVM", "."))) return *version;
  }
  fail("it does not say which LLVM wrote it");
}

// Clang's options for the processor that `function`, in LLVM assembly, was compiled for.
std::vector<std::string> target_of(std::string_view function) {
  const std::string triple(between(function, "\ntarget triple = \"", "\""));
  if (!triple.starts_with("x86_64") && !triple.starts_with("aarch64")) {
    fail("it is PoCL's library for '{}'. Only those for x86-64 and AArch64 can be linked.", triple);
  }
  std::vector<std::string> options{"-target", triple};
  const auto add = [&](const char* option, std::string_view value) {
    if (value.empty()) return;
    options.insert(options.end(), {"-Xclang", option, "-Xclang", std::string(value)});
  };
  add("-target-cpu", between(function, R"("target-cpu"=")", "\""));
  for (const std::string& feature : split(between(function, R"("target-features"=")", "\""), ',')) {
    add("-target-feature", feature);
  }
  return options;
}

// LLVM does not vectorise a call that is convergent. Without a least vector width, PoCL inlines no
// function early, and eight doubles share one register where the processor allows.
std::string as_pocl_needs(const std::string& assembly) {
  constexpr std::string_view kWidth = R"( "min-legal-vector-width"=")";
  std::string text;
  for (std::string& line : lines_of(with_vector_variants(assembly))) {
    for (const std::string_view inner : {"lb", "_ZL"}) {
      replace_all(line, fmt::format("@{}", inner), fmt::format("@{}{}", kOwnPrefix, inner));
    }
    if (line.starts_with("attributes #")) {
      replace_all(line, " convergent ", " nounwind ");  // A list may not be empty.
      replace_all(line, fmt::format("{}{}\"", kWidth, between(line, kWidth, "\"")), "");
    }
    text += line + '\n';
  }
  return text;
}

// Notes _Z7_cl_expDv4_f as exp of float.
void note_overload(spirv::Calls& calls, std::string_view symbol) {
  const std::size_t length = parse_integer<std::size_t>(between(symbol, "_Z", "_cl_")).value_or(0);
  symbol.remove_prefix(symbol.find("_cl_"));
  std::string name(symbol.substr(4, length - 4));
  if (name.starts_with("convert_")) name = "convert_* to integers";
  // The first of these letters is a parameter's type. nan takes an integer of its result's size.
  constexpr std::string_view kLetters = "htfjdm";
  const std::size_t letter = kLetters.find(symbol.at(symbol.find_first_of(kLetters, length)));
  calls[name].insert(std::array{"half", "float", "double"}.at(letter / 2));
}

}  // namespace

ReplacedLibrary replace_in_pocl(const std::string& bitcode, bool strict) {
  const int version = producer_version(bitcode);
  const auto tool = [&](std::string_view name) {
    if (!has_llvm_tool(name, version)) {
      fail(
          "it is bitcode of LLVM {0}, and {1}-{0} is not on PATH. Install Clang {0} and LLVM {0}'s "
          "tools.",
          version, name);
    }
    return llvm_tool(name, version);
  };
  const TemporaryFolder folder;
  const Path given = folder / "given.bc";
  write_file(given, bitcode);
  const std::vector<std::string> listed = lines_of(run_tool(
      {tool("llvm-nm"), "--defined-only", "--just-symbol-name", given}, "it is damaged bitcode"));
  const std::set<std::string, std::less<>> symbols(listed.begin(), listed.end());
  if (!symbols.contains(kPoclExp)) fail("it is bitcode, but not PoCL's kernel-TRIPLE-CPU.bc");

  std::vector<std::string> clang = target_of(run_tool(
      {tool("llvm-extract"), "-S", "--func", kPoclExp, given, "-o", "-"}, "it is damaged bitcode"));
  clang.insert(clang.begin(),
               {tool("clang"), "-cl-std=CL2.0", "-O2", "-Xclang", "-disable-llvm-passes",
                "-ffp-contract=off", "-cl-fp32-correctly-rounded-divide-sqrt", "-fPIC", "-S",
                "-emit-llvm", "-o", "-", module_file("lastbit-pocl.cl")});
  if (!symbols.contains("_Z7_cl_expDh")) {
    clang.insert(clang.end(), {"-Xclang", "-cl-ext=-cl_khr_fp16"});
  }
  // With gathers from its tables, double took twice as long on an AMD Zen 5.
  if (version >= 18) clang.emplace_back("-mno-gather");
  if (strict) clang.emplace_back("-DLBI_REPLACES_FAST_FORMS");
  const std::string ours = as_pocl_needs(run_tool(clang, "Clang failed"));
  write_file(folder / "ours.ll", ours);

  ReplacedLibrary library{
      .bytes = run_tool({tool("llvm-link"), "--preserve-bc-uselistorder=false", given, "--override",
                         folder / "ours.ll", "-o", "-"},
                        "llvm-link failed"),
      .title = fmt::format("PoCL's library, in LLVM {}'s bitcode", version),
      .replaced = {},
      .runtime = "PoCL",
      .never_asked =
          "the operators, casts, the conversions in SPIR-V, __builtin_expf and its like"};
  for (const std::string& line : lines_of(ours)) {
    if (symbols.contains(defined_by(line))) note_overload(library.replaced, defined_by(line));
  }
  return library;
}

}  // namespace lastbit
