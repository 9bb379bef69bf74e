#include "families/case_lines.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "support/pattern.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

constexpr std::string_view kDelimiters = ",;\t";
constexpr std::string_view kGap = ",;\t ";
constexpr std::size_t kNone = std::string_view::npos;

// A # is part of a value in a spreadsheet's errors, such as #N/A, and in Microsoft's 1.#INF.
std::size_t comment_start(std::string_view line) {
  static const Pattern kError(
      R"(^(#(N/A|N/D|NV|[^a-z[:space:]#!?]+[!?])\s*($|[,;"]|\s[-+.0-9#])|#{3,}[,;]))");
  bool is_quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    is_quoted = is_quoted != (line[i] == '"');
    if (line[i] != '#' || (is_quoted && i != 1)) continue;
    if (!line.substr(0, i).ends_with("1.") && !kError.is_in(line.substr(i, 80))) return i;
    i = std::min(line.find_first_not_of('#', i), line.size()) - 1;
  }
  return line.size();
}

// Beside a comma or semicolon, a tab is only a blank.
std::size_t delimiters_in(std::string_view gap) {
  const auto marks = std::ranges::count(gap, ',') + std::ranges::count(gap, ';');
  return marks != 0 ? marks : std::ranges::count(gap, '\t');
}

std::size_t end_of_field(std::string_view text, std::string_view separators) {
  bool is_quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    is_quoted = is_quoted != (text[i] == '"');
    if (!is_quoted && separators.find(text[i]) != kNone) return i;
  }
  return text.size();
}

std::vector<std::string_view> words_of(std::string_view text) {
  constexpr std::string_view kBetween = ",;\t \"=";
  std::vector<std::string_view> words;
  while (!(text = trim(text, kBetween)).empty()) {
    words.push_back(text.substr(0, text.find_first_of(kBetween)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

}  // namespace

bool may_be_value(std::string_view word) {
  static const std::array<Pattern, 7> kForms{
      R"(^[^a-z]*[0-9]|\.[0-9])",                                        // 1.2.3, O.5
      R"(^#|^[-+]\w)",                                                   // #N/A, -x
      R"(\(\W*([0-9]|inf|nan))",                                         // float(1)
      "^[0-9a-f]{4}([0-9a-f]{4})*$",                                     // bf800000
      "^[^a-z]*((flt|dbl|half|m|huge|cl)_\\w|(np|numpy|math|std)[.:])",  // FLT_MAX, np.pi
      "^[^a-z]*(inf(inity)?f?|[qs]?nan[fqs%]?[0-9]*|null|none|n/?a|missing|pi|e|eps(ilon)?|max|min|"
      "maxfloat)([^a-z_ ]|$)",
      // In UTF-8: signs such as half, infinity and pi, and other scripts' digits.
      "^(\xc2[\xb1-\xbe]|[^a-z]*(\xe2\x88\x9e|\xcf\x80)|\xef\xbc[\x8b-\x99]|\xd9[\xa0-\xa9])"};
  const std::string lower = lower_case(word.substr(0, 80));
  return std::ranges::any_of(kForms, [&](const Pattern& form) { return form.is_in(lower); });
}

CaseLine::CaseLine(std::string_view line) {
  const std::size_t hash = comment_start(line);
  comment = line.substr(std::min(hash + 1, line.size()));
  line = line.substr(0, hash);
  text = trim(line);
  const std::string_view inner = trim(line, kGap);
  if (line.find('\t') != kNone) separator = '\t';
  if (line.find_first_of(",;") != kNone) separator = ',';
  const bool has_delimiters = end_of_field(inner, kDelimiters) < inner.size();
  while (true) {
    const std::string_view gap = line.substr(0, line.find_first_not_of(kGap));
    line.remove_prefix(gap.size());
    const bool is_between = !fields.empty() && !line.empty();
    // Around values that spaces separate, tabs are an indent or stand before a comment.
    const bool is_indent = !has_delimiters && inner.find(' ') != kNone;
    columns += std::max<std::size_t>(is_indent ? 0 : delimiters_in(gap), is_between ? 1 : 0);
    if (line.empty()) break;
    const std::string_view field =
        line.substr(0, end_of_field(line, has_delimiters ? kDelimiters : kGap));
    fields.push_back({trim(field, " \""), columns});
    line.remove_prefix(field.size());
  }
  ++columns;
}

bool CaseLine::is_title(std::size_t arity) const {
  const std::vector<std::string_view> words = words_of(text);
  if (words.empty()) return text.find('=') != kNone;
  if (text == "-") return false;  // Perhaps what is left of a number.
  const auto leading = std::ranges::find_if_not(words, may_be_value) - words.begin();
  if (std::cmp_greater_equal(leading, std::min(arity, words.size()))) return false;
  // As in "Table 2" or "Saved 2024-03-01".
  static const Pattern kNumbered(
      R"(^([A-Z][a-z]{3,} [0-9]+$|[A-Za-z]+[:,;[:space:]]+[0-9]+([-/.])[0-9]+\2[0-9]))");
  if (kNumbered.is_in(trim(text, ",;\t \"").substr(0, 80))) return true;
  const bool is_labelled =
      words.size() > 1 && std::all_of(words.begin() + 1, words.end(), may_be_value);
  if (is_labelled) return false;
  const auto values = static_cast<std::size_t>(std::ranges::count_if(words, may_be_value));
  return values == 0 || (words.size() > arity && 2 * values <= words.size());
}

bool CaseLine::is_mostly_words() const {
  const std::vector<std::string_view> words = words_of(text);
  return words.size() > 1 &&
         2 * static_cast<std::size_t>(std::ranges::count_if(words, may_be_value)) < words.size();
}

// A comma between digits separates values only where nothing else could: in "1,5", but not in
// "1,5;2", "1,5 2", "1,05" or a quoted "1,5".
bool CaseLine::may_have_decimal_comma(std::size_t columns_expected) const {
  constexpr std::string_view kDigits = "0123456789";
  const bool is_suspect = fields.size() > columns_expected || text.find_first_of(";\t") != kNone;
  for (std::size_t at = text.find(','); at != kNone; at = text.find(',', at + 1)) {
    const std::string_view before =
        text.substr(0, text.substr(0, at).find_last_not_of(kDigits) + 1);
    const std::string_view rest = text.substr(at + 1);
    const std::string_view digits = rest.substr(0, rest.find_first_not_of(kDigits));
    const std::string_view after = rest.substr(digits.size());
    const bool ends_a_float =
        !before.empty() && std::string_view(".pPxX").find(before.back()) != kNone;
    if (before.size() == at || digits.empty() || ends_a_float) continue;
    if (digits.size() > 1 && digits[0] == '0') return true;
    if (after.starts_with('.') || after.starts_with('x')) continue;
    const bool is_quoted = before.find('"') != kNone && after.starts_with('"');
    const bool has_more = after.starts_with(' ') && after.find_first_of(kDigits) == 1;
    if (is_suspect || is_quoted || has_more) return true;
  }
  return false;
}

}  // namespace lastbit
