#include "layer/audit.hpp"

#include <fmt/format.h>

namespace lastbit::layer {
namespace {

bool is_group_sum(std::string_view word) {
  return !after_any({"work_group_", "sub_group_", "intel_sub_group_"}, word).empty() &&
         holds_any(word, {"reduce_", "scan_"}) &&
         (word.ends_with("_add") || word.ends_with("_mul"));
}

// A program without atomic floats makes them of an exchange in a loop.
bool is_float_atomic(std::string_view word) {
  const std::string_view rest = after_any({"atomic_", "atom_"}, word);
  return is_any(rest, {"float", "double", "half", "cmpxchg", "xchg"}) ||
         rest.starts_with("compare_exchange_") ||
         word.starts_with("__builtin_amdgcn_global_atomic_fadd");
}

// A plain exchange must take the value and put back the sum. One that compares may be in a helper.
bool may_add_atomically(const Outline& outline, const Outline::Part& part,
                        const std::string& word) {
  if (!part.has_reals()) return false;
  if (!word.ends_with("_xchg")) return outline.has_or_calls(part, word);
  return part.words.contains(word) && part.words.at(word) > 1;
}

// The compilers' and vendors' own inexact functions that have no counterpart of ours.
bool is_vendors_own(std::string_view word, const Library& library) {
  const std::string_view name = after_any({"__builtin_elementwise_", "__builtin_"}, word);
  const auto has_suffix = [&](std::string_view suffix) {
    return name.ends_with(suffix) && library.rounds(name.substr(0, name.size() - suffix.size()));
  };
  const std::string_view instruction = after_any({"amdgcn_", "ia32_"}, name);
  return std::ranges::any_of(Pieces{"", "f", "l", "f16"}, has_suffix) || name.starts_with("powi") ||
         name.starts_with("fmuladd") ||
         !after_any({"rcp", "rsq", "sqrt", "sin", "cos", "exp2", "log"}, instruction).empty() ||
         !after_any({"__ocml_", "__nv_"}, word).empty() ||
         (word.starts_with("__nvvm_") && holds_any(word, {"approx"}));
}

}  // namespace

bool is_relaxed(std::string_view name) {
  return name == "mad" || !after_any({"native_", "half_", "fast_"}, name).empty();
}

std::string name_for_builtin(std::string_view word, const Library& library) {
  const std::string_view generic = after_any({"__builtin_elementwise_", "__spirv_ocl_"}, word);
  if (library.vocabulary().contains(generic)) {
    return library.rounds(generic) || is_relaxed(generic) ? std::string(generic) : "";
  }
  const std::string_view name = after_any({"__builtin_"}, word);
  if (name.starts_with("sincos")) return {};  // It has other parameters than OpenCL's.
  if (library.rounds(name)) return fmt::format("lb_{}_f64", name);
  const std::string_view stem = name.substr(0, name.size() - 1);
  return name.ends_with('f') && library.rounds(stem) ? fmt::format("lb_{}_f32", stem) : "";
}

Findings audit(const Outline& outline, const Library& library, const Names& replaced) {
  Findings findings;
  for (const auto& entry : outline.whole().words) {
    const std::string& word = entry.first;
    const auto has_it = [&](const Outline::Part& part) { return part.words.contains(word); };
    const auto leave = [&](const Outline::Test& test, std::string_view cause) {
      if (const auto kernels = outline.kernels_reaching(test))
        findings.leave(word, cause, *kernels);
    };
    if (is_group_sum(word) && !replaced.contains(word)) {
      leave([&](const Outline::Part& part) { return part.has_reals() && has_it(part); },
            "on floats, the order is the runtime's; add them in local memory instead");
    } else if (is_float_atomic(word)) {
      leave([&](const Outline::Part& part) { return may_add_atomically(outline, part, word); },
            "an atomic sum of floats depends on which work-item comes first; add integers, or add "
            "in a fixed order");
    } else if (word == "CLK_FILTER_LINEAR" && !replaced.contains(kSampler)) {
      leave(has_it, kFilteringCause);
    } else if (name_for_builtin(word, library).empty() && is_vendors_own(word, library)) {
      if (const auto kernels = outline.kernels_reaching(has_it)) {
        findings.stop(word, "it is the compiler's own function; call the OpenCL C one", *kernels);
      }
    }
  }
  return findings;
}

void audit_device(const Abilities& device, Findings& findings) {
  if (!device.has_subnormals) findings.leave("float subnormals", kFlushingCause);
}

void audit_not_strict(const Outline& outline, Findings& findings) {
  findings.leave("contraction", kNotStrictCause);
  if (outline.whole().words.contains("/")) findings.leave("float division", kNotStrictCause);
}

}  // namespace lastbit::layer
