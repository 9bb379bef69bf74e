#include "layer/pragmas.hpp"

#include <algorithm>
#include <utility>

#include "layer/names.hpp"

namespace lastbit::layer {
namespace {

using source::Token;
using source::Tokens;

bool starts_with(Tokens pragma, Pieces words) {
  return pragma.size() >= words.size() && std::equal(words.begin(), words.end(), pragma.begin());
}

}  // namespace

bool relaxes(Tokens pragma) {
  if (starts_with(pragma, {"OPENCL", "FP_CONTRACT"}) ||
      starts_with(pragma, {"STDC", "FP_CONTRACT"})) {
    return pragma.back() != "OFF";
  }
  const auto refusals = std::ranges::count_if(
      pragma, [](const Token& token) { return is_any(token.text, {"off", "disable"}); });
  if (starts_with(pragma, {"clang"}) && refusals == std::ranges::count(pragma, "(", &Token::text)) {
    return false;
  }
  // The arguments of the others may be macros. A loop that must be vectorised may be reordered.
  if (starts_with(pragma, {"clang", "loop"})) {
    return holds_any(source::spelled(pragma), {"vectorize", "interleave"});
  }
  if (starts_with(pragma, {"clang", "fp", "eval_method"}) && pragma.size() == 6) return false;
  return starts_with(pragma, {"float_control"}) || starts_with(pragma, {"omp", "simd"}) ||
         starts_with(pragma, {"clang", "fp"});
}

bool is_hint(Tokens pragma) {
  return pragma.empty() || is_any(pragma[0].text, {"unroll", "nounroll", "ivdep", "message"}) ||
         (pragma.size() > 1 && is_any(pragma[1].text, {"fp", "loop", "diagnostic", "warning",
                                                       "EXTENSION", "FP_CONTRACT"}));
}

std::vector<Token> pragma_in(const Token& string) {
  std::vector<source::Line> lines = source::read_lines(source::unquoted(string));
  return lines.empty() ? std::vector<Token>() : std::move(lines.front().tokens);
}

std::vector<Edit> relaxing_pragmas(const std::vector<source::Line>& lines) {
  std::vector<Edit> edits;
  for (const source::Line& line : lines) {
    if (line.directive() == "pragma") {
      if (relaxes(line.rest())) edits.push_back({line.tokens});
      continue;
    }
    for (Tokens rest = line.tokens; rest.size() >= 4; rest = rest.subspan(1)) {
      if (starts_with(rest, {"_Pragma", "("}) && rest[2].kind == Token::Kind::string &&
          rest[3] == ")" && relaxes(pragma_in(rest[2]))) {
        edits.push_back({rest.first(4)});
      }
    }
  }
  return edits;
}

std::string edited(const std::string& source, const std::vector<Edit>& edits) {
  std::string result;
  std::size_t done = 0;
  for (const Edit& edit : edits) {
    const std::size_t begin = edit.tokens.front().begin;
    result.append(source, done, begin - done).append(edit.text).append(" ");
    done = edit.tokens.back().end;
    for (std::size_t at = begin; at < done; ++at) {
      if (source[at] == '\n' || (source[at] == '\r' && source[at + 1] != '\n')) result += "\\\n ";
    }
  }
  return result.append(source, done);
}

}  // namespace lastbit::layer
