#include "layer/source_plan.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "layer/expansion.hpp"
#include "layer/one_device.hpp"
#include "layer/pragmas.hpp"
#include "layer/samplers.hpp"
#include "spirv/linker.hpp"
#include "support/lines.hpp"

namespace lastbit::layer {
namespace {

using source::Line;
using source::Token;

constexpr const char* kSelection = "LBI_SELECTED";
constexpr const char* kMayMeetOwn = "LBI_MAY_MEET_OWN";

template <typename Test>
bool any_line(const Unit& unit, Test test) {
  return std::ranges::any_of(
      unit.files(), [&](const Unit::File& file) { return std::ranges::any_of(file.lines, test); });
}

template <typename Test>
bool any_token(const Unit& unit, Test test) {
  return any_line(unit, [&](const Line& line) { return std::ranges::any_of(line.tokens, test); });
}

// Those of every file and every branch. The code alone leaves out the directives.
std::vector<Token> tokens_of(const Unit& unit, bool is_code_alone) {
  std::vector<Token> tokens;
  for (const Unit::File& file : unit.files()) {
    for (const Line& line : file.lines) {
      if (line.includes() || (is_code_alone && line.is_directive())) continue;
      tokens.insert(tokens.end(), line.tokens.begin(), line.tokens.end());
    }
  }
  return tokens;
}

bool needs_preprocessing(const Unit& unit) {
  return any_line(unit, [](const Line& line) {
    return line.is_directive() && !is_any(line.directive(), {"pragma", "line"});
  });
}

bool includes_by_macro(const Unit& unit) {
  return any_line(
      unit, [](const Line& line) { return line.includes() && !source::file_named(line.rest()); });
}

// Whether preprocessing can bring words that stand nowhere in the unit.
bool may_hide_words(const Unit& unit) {
  return includes_by_macro(unit) ||
         any_token(unit, [](const Token& token) { return token == "##"; });
}

// The plainly written ones are gone by now, but macros may put one together.
bool may_hide_relaxing_pragma(const Unit& unit) {
  const auto is_suspect = [](const Token& token) {
    return holds_any(token.text, {"CONTRACT", "float_control", "contract", "reassociate",
                                  "reciprocal", "vectorize", "interleave", "simd"});
  };
  return any_token(unit, [](const Token& token) { return token == "_Pragma"; }) &&
         any_line(unit, [&](const Line& line) {
           return line.directive() != "pragma" && std::ranges::any_of(line.tokens, is_suspect);
         });
}

// A runtime makes a barrier of each of these.
bool synchronises(std::string_view word) {
  return holds_any(word, {"barrier", "Barrier", "__spirv_Group", "work_group_", "sub_group_",
                          "wait_group_"}) &&
         !is_any(word, {"reqd_work_group_size", "work_group_size_hint"});
}

std::string with_library(const Layer& layer, std::string_view macros, std::string_view text) {
  return fmt::format("{}{}#line 1\n{}", layer.library.prefix(), macros, text);
}

}  // namespace

std::string SourcePlan::usual_text(const Layer& layer, const std::string& given) {
  const std::string text(source::without_byte_order_mark(given));
  if (!layer.settings.strict) return with_library(layer, "", text);
  const std::string strict = edited(text, relaxing_pragmas(source::read_lines(text)));
  if (!holds_any(text, {kSampler})) return with_library(layer, "", strict);
  return with_library(layer, "", edited(strict, sampler_declarations(source::read_lines(strict))));
}

// Asking the runtime costs a small build. So the tokens of all the branches come first, as a heap:
// what they do not show, the program does not do.
SourcePlan::SourcePlan(const Layer& layer, const SourceJob& job, Unit unit)
    : layer_(layer), job_(job), unit_(std::move(unit)), switches_{"LBI_LAYER", kSelection} {
  Outline heap = Outline::of_heap(tokens_of(unit_, false));
  select(heap);
  std::optional<Outline> exact;
  if (!needs_preprocessing(unit_)) {
    exact = Outline::of_code(tokens_of(unit_, true), job.is_whole);
  } else if (needs_expansion(heap)) {
    exact = expanded();
    if (!exact) assume_the_worst();
    heap = Outline::of_heap(tokens_of(unit_, false));  // There may be more files now.
    select(heap);
  }
  if (exact) select(*exact);
  judge(exact ? *exact : heap, exact.has_value());
  text_ = with_library(layer, macros_, takeover_.framed(unit_.text(copies_)));
}

bool SourcePlan::needs_expansion(const Outline& heap) const {
  const Findings found = audit(heap, layer_.library, {});
  return !Takeover(layer_, job_, heap).options().empty() || may_hide_words(unit_) ||
         may_hide_relaxing_pragma(unit_) || !found.left.empty() || !found.stops.empty() ||
         !wrongly_divided(heap).empty() || might_inline(heap) ||
         (!job_.is_whole && !selected_.empty());
}

std::optional<Outline> SourcePlan::expanded() {
  std::vector<Token> code;
  std::vector<std::vector<Token>> pragmas;
  for (cl_device_id device : job_.devices) {
    const auto expansion = expand(layer_, {job_.context, device}, unit_, options(), Scope::all);
    if (!expansion || unit_.has_varying_include()) return std::nullopt;
    code.insert(code.end(), expansion->code.begin(), expansion->code.end());
    pragmas.insert(pragmas.end(), expansion->pragmas.begin(), expansion->pragmas.end());
  }
  if (std::ranges::any_of(pragmas, relaxes)) {
    const auto needed = std::ranges::find_if(
        pragmas, [](source::Tokens pragma) { return !relaxes(pragma) && !is_hint(pragma); });
    silence_macro_pragmas(needed == pragmas.end() ? "" : source::spelled(*needed));
  }
  return Outline::of_code(code, job_.is_whole);
}

void SourcePlan::assume_the_worst() {
  for (cl_device_id device : job_.devices) {
    if (includes_by_macro(unit_) &&
        !expand(layer_, {job_.context, device}, unit_, options(), Scope::includes)) {
      findings_.stop("#include",
                     "the layer cannot tell which file a macro names; name it outright");
    }
  }
  if (may_hide_words(unit_)) switches_.erase(kSelection);
  if (!may_hide_relaxing_pragma(unit_)) return;
  // Of the pragmas that change a program's meaning, `pack` is the one in use.
  const bool packs = any_token(unit_, [](const Token& token) {
    return token == "pack" || token.text.starts_with("\"pack");
  });
  silence_macro_pragmas(packs ? "pack" : "");
}

// A macro's relaxing pragma can only be taken away with all the others of _Pragma. `needed` is one
// of those that the program cannot do without, if there is one.
void SourcePlan::silence_macro_pragmas(const std::string& needed) {
  if (!layer_.settings.strict) return;
  if (!needed.empty()) {
    findings_.stop("contraction", fmt::format("a macro turns it on, and the layer cannot undo that "
                                              "and keep _Pragma(\"{}\"); write either as #pragma",
                                              needed));
    return;
  }
  macros_ +=
      "#pragma clang diagnostic ignored \"-Wbuiltin-macro-redefined\"\n"
      "#undef _Pragma\n#define _Pragma(text)\n";
}

void SourcePlan::select(const Outline& outline) {
  for (const auto& [word, count] : outline.whole().words) {
    const std::string ours = name_for_builtin(word, layer_.library);
    if (const std::string macro = fmt::format("#define {} {}\n", word, ours);
        !ours.empty() && !holds_any(macros_, {macro})) {
      macros_ += macro;
    }
    const std::string& name = ours.empty() ? word : ours;
    if (layer_.library.vocabulary().contains(name)) selected_.insert(name);
  }
}

bool SourcePlan::might_inline(const Outline& outline) const {
  const auto& words = outline.whole().words;
  return job_.abilities.has_intel_cpu && job_.is_whole && !selected_.empty() &&
         !unit_.has_unread_include() &&
         std::ranges::none_of(words, [](const auto& word) { return synchronises(word.first); }) &&
         !any_token(unit_, [](const Token& token) { return holds_any(token.text, {"unroll"}); });
}

Names SourcePlan::wrongly_divided(const Outline& outline) const {
  const auto& words = outline.whole().words;
  Names types;
  if (!job_.abilities.has_exact_division) types.insert("float");
  if (job_.abilities.has_half) types.insert("half");
  std::erase_if(types, [&](const std::string& type) {
    return !layer_.settings.strict || !words.contains("/") || !words.contains(type) ||
           std::ranges::all_of(job_.devices, [&](cl_device_id device) {
             return divides_correctly(layer_, {job_.context, device}, type);
           });
  });
  return types;
}

void SourcePlan::judge(const Outline& outline, bool is_exact) {
  takeover_ = Takeover(layer_, job_, outline, !is_exact && may_hide_words(unit_));
  findings_.merge(takeover_.findings());
  findings_.merge(audit(outline, layer_.library, takeover_.replaced()));
  if (unit_.has_edited_headers() &&
      (unit_.has_varying_include() || !unit_.files()[Unit::kOptions].included.empty())) {
    findings_.stop("#include",
                   "a header turns contraction on or declares a sampler, and the layer cannot edit "
                   "headers beside -include or an #include of several files; move that out");
  }
  for (const std::string& name : selected_) {
    if (name.starts_with("lb_") || !outline.whole().words.contains(name)) continue;
    if (layer_.settings.strict || !is_relaxed(name)) {
      findings_.replaced.insert(name);
    } else {
      findings_.leave(name, kNotStrictCause);
    }
    if (!job_.is_whole && (!is_exact || outline.declares(name))) {
      switches_.insert(kMayMeetOwn);
    }
  }
  for (const std::string& type : wrongly_divided(outline)) {
    if (const auto kernels = outline.kernels_with_both("/", type)) {
      findings_.stop(type + " division",
                     "the device failed a trial of its rounding; write lb_divide(a, b)", *kernels);
    }
  }
  if (outline.whole().has_reals()) {
    audit_device(job_.abilities, findings_);
    if (!layer_.settings.strict) audit_not_strict(outline, findings_);
  }
  constexpr std::size_t kMost = spirv::kMostInlinedCalls;
  if (is_exact && might_inline(outline) && outline.inlined_count(selected_, kMost + 1) <= kMost) {
    switches_.insert("LBI_MAY_INLINE");
  }
}

// The layer's go first, where an unfinished option of the program's cannot swallow them.
std::string SourcePlan::options() const {
  std::string options = "-DLB_STANDARD_NAMES ";
  if (layer_.settings.strict) options += "-DLB_STRICT ";
  options += fmt::format("-D{} ", facts_of(job_.abilities.profile).macro);
  for (const std::string& name : switches_) options += fmt::format("-D{} ", name);
  for (const std::string& name : selected_) options += fmt::format("-DLBI_USE_{} ", name);
  if (layer_.settings.one_device) options += fmt::format("-D{} ", kOneDeviceSwitch);
  return options + takeover_.options() + job_.options;
}

bool SourcePlan::learn_from(std::string_view log) {
  if (Library::lacked_a_name(log) && switches_.erase(kSelection) != 0) return true;
  if (holds_any(log, {"same mangled name"}) && switches_.erase(kMayMeetOwn) != 0) return true;
  // A compiler that declares builtins on demand lets a program use their names for anything, and
  // then has none of that name.
  const std::size_t known = switches_.size();
  for (const std::string& line : lines_of(log)) {
    if (!holds_any(line, {"redefinition of", "conflicting types", "declaration of '"})) continue;
    for (const std::string& name : names_after("'", line)) {
      if (findings_.replaced.erase(name) != 0) switches_.insert("LB_OWN_" + name);
    }
  }
  return switches_.size() != known || takeover_.give_up(findings_);
}

}  // namespace lastbit::layer
