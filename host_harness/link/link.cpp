// Bitcode is translated to SPIR-V first. Whatever a front end calls a function (_Z3expf,
// __spirv_ocl_exp, llvm.exp.f32), it is then one instruction, and so cannot be overlooked.
#include "link/link.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "link/class_tests.hpp"
#include "link/lines.hpp"
#include "link/redirect.hpp"
#include "link/spirv_facts.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"
#include "support/process.hpp"

namespace lastbit {
namespace {

using Command = std::vector<std::string>;

class Linker {
 public:
  Linker(Path input, Profile profile) : input_(std::move(input)), profile_(profile) {}

  std::string link(LinkReport& report) {
    const SpirvFacts facts = load_input();
    run({"llvm-spirv", "-r", "--spirv-target-env=SPV-IR", folder_ / "in.spv", "-o",
         folder_ / "in.bc"});
    std::string assembly = run({"llvm-dis", folder_ / "in.bc", "-o", "-"});
    for (const std::string& symbol : declared_functions(assembly)) {
      if (is_lastbit_symbol(symbol)) report.resolved.insert(symbol);
    }
    const std::vector<std::string> redirected = redirect_calls(assembly, profile_, report);
    write_file(folder_ / "redirected.ll", assembly);

    const std::string builtins =
        fmt::format("{}lastbit-builtins{}.bc", facts.is_32_bit ? "spir/" : "",
                    profile_ == Profile::nofp64 ? "-nofp64" : "");
    run({"llvm-link", "--only-needed", "--internalize", folder_ / "redirected.ll",
         module_file(builtins), "-o", folder_ / "linked.bc"});
    run({"opt", "-passes=always-inline,globaldce", folder_ / "linked.bc", "-o",
         folder_ / "out.bc"});
    check_imports(redirected, report);
    return translate(facts);
  }

 private:
  static Command with_tool(Command command) {
    command.front() = llvm_tool(command.front());
    return command;
  }

  std::string run(const Command& command) const {
    return run_tool(with_tool(command),
                    fmt::format("cannot link '{}': {} failed", input_.string(), command.front()));
  }

  // Leaves the module in in.spv.
  SpirvFacts load_input() {
    std::string module = read_file(input_);
    if (module.starts_with("BC\xc0\xde")) {
      module = translate_bitcode(module);
    } else if (!module.empty() && !module.starts_with("\x03\x02\x23\x07")) {
      fail(
          "'{}' is neither SPIR-V nor LLVM bitcode. Compile OpenCL C with `clang -target spir64 "
          "-c -emit-llvm` first.",
          input_.string());
    } else {
      validate_spirv(module, input_);
    }
    write_file(folder_ / "in.spv", module);

    SpirvFacts facts = read_facts(module);
    if (!facts.is_for_opencl) {
      fail("'{}' is a Vulkan or OpenGL module. lastbit links OpenCL modules only.",
           input_.string());
    }
    if (facts.has_specialisation_constants) {
      fail(
          "'{}' has specialisation constants, which linking would fix at their defaults. Set them "
          "first, with `spirv-opt --set-spec-const-default-value ... --freeze-spec-const`.",
          input_.string());
    }
    return facts;
  }

  std::string translate_bitcode(const std::string& bitcode) const {
    write_file(folder_ / "given.bc", bitcode);
    const std::string assembly =
        run_tool(with_tool({"llvm-dis", folder_ / "given.bc", "-o", "-"}),
                 fmt::format("'{}' is damaged bitcode, or from an LLVM newer than {}",
                             input_.string(), built_llvm_version()));
    const std::string_view triple = between(assembly, "\ntarget triple = \"", "\"");
    if (!triple.starts_with("spir")) {
      fail("'{}' is bitcode for the target '{}'. Compile it with -target spir64.", input_.string(),
           triple);
    }
    write_file(folder_ / "given.ll", expand_class_tests(assembly));
    run({"opt", "-passes=always-inline", folder_ / "given.ll", "-o", folder_ / "given.bc"});

    // SPIR-V 1.0 with no extension is what every runtime takes, so the rest is a last resort.
    const auto translation = [&](const std::string& option) {
      return Command{"llvm-spirv", option, folder_ / "given.bc", "-o", folder_ / "given.spv"};
    };
    const auto succeeds = [&](const std::string& option) {
      return run_process(with_tool(translation(option))).status == 0;
    };
    if (!succeeds("--spirv-max-version=1.0") && !succeeds("--spirv-ext=-all")) {
      run(translation("--spirv-ext=+all"));
    }
    return read_file(folder_ / "given.spv");
  }

  void check_imports(const std::vector<std::string>& redirected, LinkReport& report) const {
    for (const std::string& symbol :
         declared_functions(run({"llvm-dis", folder_ / "out.bc", "-o", "-"}))) {
      if (is_lastbit_symbol(symbol) || std::ranges::count(redirected, symbol) != 0) {
        fail("'{}' calls {}, which lastbit{} does not define. `lastbit list` shows what it has.",
             input_.string(), symbol, profile_ == Profile::nofp64 ? "'s nofp64 profile" : "");
      }
      const bool is_builtin =
          symbol.starts_with("llvm.") || symbol.find("__spirv_") != std::string::npos;
      if (!is_builtin) report.still_imported.insert(symbol);
    }
  }

  // The result asks no more of a runtime than the input did.
  std::string translate(const SpirvFacts& facts) const {
    std::string extensions = "--spirv-ext=-all";
    for (const std::string& extension : facts.extensions) extensions += ",+" + extension;
    run({"llvm-spirv", "--spirv-max-version=" + facts.version, extensions,
         "--spirv-fp-contract=off", folder_ / "out.bc", "-o", folder_ / "out.spv"});
    std::string module = read_file(folder_ / "out.spv");
    try {
      validate_spirv(module, "the linked module");
    } catch (const Error& error) {
      fail("cannot link '{}'; does it declare an lb_ function with the wrong types? {}",
           input_.string(), error.what());
    }
    return module;
  }

  Path input_;
  Profile profile_;
  TemporaryFolder folder_;
};

std::string list_calls(const Calls& calls) {
  std::string text;
  for (const auto& [name, types] : calls) {
    text += fmt::format("  {:<14} {}\n", name, fmt::join(types, ", "));
  }
  return text;
}

}  // namespace

LinkReport link_module(const Path& input, const Path& output, Profile profile) {
  check_writable(output);
  LinkReport report;
  write_file(output, Linker(input, profile).link(report));
  return report;
}

std::string describe(const LinkReport& report) {
  std::string text = report.replaced.empty()
                         ? "Replaced nothing.\n"
                         : "Replaced with lastbit's:\n" + list_calls(report.replaced);
  if (!report.resolved.empty()) {
    text += fmt::format("Resolved:\n  {}\n", fmt::join(report.resolved, "\n  "));
  }
  for (const auto& [reason, calls] : report.left_to_vendor) {
    text += fmt::format("Left to the vendor ({}):\n{}", reason, list_calls(calls));
  }
  if (report.left_to_vendor.empty()) text += "Left nothing inexact to the vendor.\n";
  if (!report.still_imported.empty()) {
    text += fmt::format("Still imported:\n  {}\n", fmt::join(report.still_imported, "\n  "));
  }
  return text;
}

}  // namespace lastbit
