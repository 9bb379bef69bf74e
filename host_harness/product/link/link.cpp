// Bitcode is translated to SPIR-V first. Whatever a front end calls a function (_Z3expf,
// __spirv_ocl_exp, llvm.exp.f32), it is then one instruction, and so cannot be overlooked.
// The module never goes back to LLVM: that round trip loses vload, any, events and more.
#include "link/link.hpp"

#include <fmt/ranges.h>

#include "link/repairs.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"

namespace lastbit {
namespace {

std::string as_spirv(const std::string& input) {
  if (input.starts_with("BC\xc0\xde")) return translate_bitcode(input);
  if (!input.empty() && !input.starts_with("\x03\x02\x23\x07")) {
    fail(
        "it is neither SPIR-V nor LLVM bitcode. Compile OpenCL C with `clang -target spir64 -c "
        "-emit-llvm` first.");
  }
  // Odd integers alone are valid, with the extension that such a module has asked for.
  return has_casts_of_booleans(input) ? without_odd_integers(input) : input;
}

std::string list_calls(const spirv::Calls& calls) {
  std::string text;
  for (const auto& [name, types] : calls) {
    text += types.empty() ? fmt::format("  {}\n", name)
                          : fmt::format("  {:<14} {}\n", name, fmt::join(types, ", "));
  }
  return text;
}

}  // namespace

LinkReport link_module(const Path& input, const Path& output, Profile profile,
                       const LinkOptions& options) {
  check_writable(output);
  const std::string given = read_file(input);
  spirv::Linked linked;
  try {
    const std::string module = with_single_edges(as_spirv(given));
    const std::string_view name = facts_of(spirv::profile_to_link(profile, module)).module;
    const spirv::Library library(read_file(module_file(fmt::format("{}.spv", name))));
    linked = spirv::link(module, library, options);
  } catch (const Error& error) {
    fail("cannot link '{}': {}", input.string(), error.what());
  }
  write_file(output, linked.module);
  return linked.report;
}

std::string describe(const LinkReport& report) {
  std::string text = report.replaced.empty()
                         ? "Replaced nothing.\n"
                         : "Replaced with lastbit's:\n" + list_calls(report.replaced);
  if (!report.own.empty()) text += "Kept the module's own:\n" + list_calls(report.own);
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
