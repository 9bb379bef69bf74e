#include "link/redirect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "catalog/catalog.hpp"
#include "link/lines.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

constexpr std::string_view kOutsideTheLibrary = "inexact, and not part of lastbit";

// What else OpenCL lets a device round as it likes. A compiler writes a * b + c as mad.
constexpr std::array<std::string_view, 10> kOtherInexact{
    "mad",       "cross",   "dot",     "distance", "length",
    "normalize", "degrees", "radians", "mix",      "smoothstep"};

struct Builtin {
  std::string name;
  std::string parameters;  // Mangled.
  std::string element;     // Of the first parameter: "half", "float" or "double".
  std::string lanes;       // Empty for a scalar.
};

// Reads a name such as _Z15__spirv_ocl_expDv4_f.
std::optional<Builtin> parse_builtin(std::string_view symbol) {
  constexpr std::string_view kPrefix = "__spirv_ocl_";
  const std::string_view digits = between(symbol, "_Z", "__spirv_");
  const std::optional<std::size_t> length = parse_integer<std::size_t>(digits);
  if (!length || 2 + digits.size() + *length > symbol.size()) return std::nullopt;
  symbol.remove_prefix(2 + digits.size());
  const std::string_view name = symbol.substr(0, *length);
  if (!name.starts_with(kPrefix) && name != "__spirv_Dot") return std::nullopt;

  Builtin builtin;
  builtin.name = name.starts_with(kPrefix) ? name.substr(kPrefix.size()) : "dot";
  builtin.parameters = symbol.substr(*length);
  std::string_view first = builtin.parameters;
  if (first.starts_with("Dv")) {
    builtin.lanes = between(first, "Dv", "_");
    first.remove_prefix(first.find('_') + 1);
  }
  if (first.starts_with("Dh")) builtin.element = "half";
  if (first.starts_with('f')) builtin.element = "float";
  if (first.starts_with('d')) builtin.element = "double";
  return builtin;
}

const Function* listed_function(const Builtin& builtin) {
  const auto functions = all_functions();
  const auto found = std::ranges::find(functions, builtin.name, &Function::name);
  return found == functions.end() ? nullptr : &*found;
}

// Why the vendor's inexact result stays; empty if it does not, or is exact.
std::string_view reason_to_leave(const Builtin& builtin, Profile profile) {
  const std::string& name = builtin.name;
  if (name.starts_with("native_") || name.starts_with("half_") || name.starts_with("fast_")) {
    return "the kernel asks for the vendor's fast form";
  }
  if (std::ranges::count(kOtherInexact, name) != 0) return kOutsideTheLibrary;
  const Function* function = listed_function(builtin);
  if (function == nullptr) return {};
  const bool is_double = builtin.element == "double";
  if (is_double && name == "sqrt") return "double, and exact on every device";
  if (is_double && !function->has_type(kF64)) return "lastbit has no double version";
  const bool is_lacking = profile == Profile::nofp64 && (is_double || !function->in_nofp64);
  return is_lacking ? "not in the nofp64 profile" : "";
}

// Division is an instruction, as in "%3 = fdiv <4 x float> %1, %2".
void report_divisions(std::string_view assembly, LinkReport& report) {
  for (const std::string_view line : lines_of(assembly)) {
    const std::string operands(between(line, " = fdiv ", ","));
    for (const std::string element : {"half", "float"}) {
      if (operands.find(element) == std::string::npos) continue;
      const std::string lanes(between(operands, "<", " x "));
      report.left_to_vendor["an operator; lb_divide rounds correctly"]["/"].insert(element + lanes);
    }
  }
}

}  // namespace

std::vector<std::string> declared_functions(std::string_view assembly) {
  std::vector<std::string> symbols;
  for (const std::string_view line : lines_of(assembly)) {
    if (line.starts_with("declare ")) symbols.emplace_back(between(line, " @", "("));
  }
  return symbols;
}

bool is_lastbit_symbol(std::string_view symbol) {
  return symbol.starts_with("lb_") || symbol.starts_with("lbi_") ||
         symbol.starts_with("__ocl_svml_hypot") || symbol == "hypotf_ha";
}

std::vector<std::string> redirect_calls(std::string& assembly, Profile profile,
                                        LinkReport& report) {
  std::vector<std::string> redirected;
  for (const std::string& symbol : declared_functions(assembly)) {
    const std::optional<Builtin> builtin = parse_builtin(symbol);
    if (!builtin) continue;
    const std::string type = builtin->element + builtin->lanes;
    if (const std::string reason(reason_to_leave(*builtin, profile)); !reason.empty()) {
      report.left_to_vendor[reason][builtin->name].insert(type);
    } else if (listed_function(*builtin) != nullptr) {
      report.replaced[builtin->name].insert(type);
      redirected.push_back(
          fmt::format("_Z{}{}{}", builtin->name.size(), builtin->name, builtin->parameters));
      replace_all(assembly, fmt::format("@{}(", symbol), fmt::format("@{}(", redirected.back()));
    }
  }
  report_divisions(assembly, report);
  return redirected;
}

}  // namespace lastbit
