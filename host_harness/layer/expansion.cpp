#include "layer/expansion.hpp"

#include <fmt/format.h>

#include "layer/one_device.hpp"
#include "layer/pragmas.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"

namespace lastbit::layer {
namespace {

using source::Line;
using source::Token;
using source::Tokens;

constexpr std::size_t kRoom = 1 << 22;
constexpr int kMostRounds = 32;

// A run of code stands in parentheses, so that it is one argument, and becomes one line. The guard
// skips a copy of lastbit.cl, as the layer's own does. The constant stays a word, to be noticed.
constexpr std::string_view kHead = R"(#define LBI_HAS_STANDARD_NAMES
#undef CLK_FILTER_LINEAR
#undef _Pragma
#define _Pragma(text) lbi_pragma text
#define LBI_TEXT(code) #code "\n"
#define LBI_QUOTE(code) LBI_TEXT(code)
__constant char lbi_text[] = ""
)";
constexpr std::string_view kTail = R"(;
__kernel void lbi_errand(__global char* lbi_out) {{
  for (unsigned lbi_i = 0; lbi_i < sizeof lbi_text && lbi_i < {}; ++lbi_i)
    lbi_out[lbi_i] = lbi_text[lbi_i];
}}
)";
constexpr std::string_view kOpen = "LBI_QUOTE((\n";
constexpr std::string_view kClose = "))\n";

// An argument is expanded only once it is whole, so a run must end before a macro changes. Inside
// the program's own parentheses it cannot, and the directive stays in the run.
class Quoter {
 public:
  explicit Quoter(Scope scope) : scope_(scope) {}

  std::string quote(const Unit& unit, std::size_t index, const Unit::Include& include) && {
    const Unit::File& file = unit.files()[index];
    for (std::size_t i = 0; i < file.lines.size(); ++i) {
      const Line& line = file.lines[i];
      if (line.includes() && !source::file_named(line.rest())) {
        text_ += fmt::format("lbi_include {} {} {} lbi_end\n", index, i, spelled(line.rest()));
      }
      if (file.included.contains(i)) {
        add_between_runs(include(file.included.at(i)));
      } else {
        line.is_directive() ? add_directive(line) : add_code(line);
      }
    }
    return text_.append(kClose);
  }

 private:
  void add_code(const Line& line) {
    if (scope_ == Scope::includes) return;
    depth_ += std::ranges::count(line.tokens, "(", &Token::text) -
              std::ranges::count(line.tokens, ")", &Token::text);
    text_ += spelled(line.tokens) + '\n';
  }

  void add_directive(const Line& line) {
    const std::string_view name = line.directive();
    const bool is_about_macros = name == "pragma" && !line.rest().empty() &&
                                 is_any(line.rest()[0].text, {"once", "push_macro", "pop_macro"});
    if (name == "define" || name == "undef" || is_about_macros) {
      add_between_runs(spelled(line.tokens));
    } else if (name.starts_with("if") || name.starts_with("el") || name == "endif") {
      if (name.starts_with("if")) depths_at_if_.push_back(depth_);
      if (name.starts_with("el") && !depths_at_if_.empty()) depth_ = depths_at_if_.back();
      if (name == "endif" && !depths_at_if_.empty()) depths_at_if_.pop_back();
      text_ += spelled(line.tokens) + '\n';
    }
  }

  void add_between_runs(const std::string& directive) {
    text_ += depth_ > 0 ? directive + '\n' : fmt::format("{}{}\n{}", kClose, directive, kOpen);
  }

  Scope scope_;
  std::string text_{kOpen};
  std::ptrdiff_t depth_ = 0;
  std::vector<std::ptrdiff_t> depths_at_if_;
};

std::string ask_runtime(const Layer& layer, Place place, const Unit& unit,
                        const std::string& options, Scope scope) {
  std::optional<TemporaryFolder> folder;
  const std::string quoted = unit.rewritten(
      [&](std::size_t file, const Unit::Include& include) {
        return Quoter(scope).quote(unit, file, include);
      },
      folder);
  std::string text = run_errand(
      layer, place,
      fmt::format("{}{}{}{}", kOneDeviceMacros, kHead, quoted, fmt::format(kTail, kRoom)),
      "-w " + options, std::string(kRoom, '?'), 1);
  if (text.find('\0') == std::string::npos) fail("the expansion is too long");
  text.resize(text.find('\0'));
  return text;
}

// Returns whether it had an #include that the unit did not know.
bool take_run(Tokens run, Unit& unit, Expansion& expansion) {
  bool has_news = false;
  for (std::size_t i = 0; i < run.size(); ++i) {
    if (run[i] == "lbi_pragma" && i + 1 < run.size()) {
      expansion.pragmas.push_back(pragma_in(run[++i]));
    } else if (run[i] == "lbi_include") {
      const Tokens site(run.begin() + static_cast<std::ptrdiff_t>(i),
                        std::ranges::find(run.subspan(i), "lbi_end", &Token::text));
      has_news |= unit.resolve(std::stoul(site[1].text), std::stoul(site[2].text), site.subspan(3));
      i += site.size();
    } else {
      expansion.code.push_back(run[i]);
    }
  }
  return has_news;
}

}  // namespace

std::optional<Expansion> expand(const Layer& layer, Place place, Unit& unit,
                                const std::string& options, Scope scope) {
  try {
    for (int round = 0; round < kMostRounds; ++round) {
      Expansion expansion;
      bool has_news = false;
      for (const Line& run : source::read_lines(ask_runtime(layer, place, unit, options, scope))) {
        if (run.tokens.size() < 2) fail("a run has lost its parentheses");
        has_news |= take_run(Tokens(run.tokens).subspan(1, run.tokens.size() - 2), unit, expansion);
      }
      if (!has_news) return expansion;
    }
    return std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace lastbit::layer
