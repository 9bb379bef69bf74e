#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <set>
#include <string>
#include <string_view>

namespace lastbit::layer {

using Names = std::set<std::string, std::less<>>;
using Pieces = std::initializer_list<std::string_view>;

inline bool is_any(std::string_view word, Pieces words) {
  return std::ranges::find(words, word) != words.end();
}

inline bool holds_any(std::string_view text, Pieces parts) {
  return std::ranges::any_of(
      parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

// The rest of `word` after the first of the prefixes that it has; empty if it has none.
inline std::string_view after_any(Pieces prefixes, std::string_view word) {
  for (const std::string_view prefix : prefixes) {
    if (word.starts_with(prefix)) return word.substr(prefix.size());
  }
  return {};
}

// The rest of each identifier in `text` that follows `prefix`.
inline Names names_after(std::string_view prefix, std::string_view text) {
  constexpr std::string_view kLetters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  Names names;
  for (std::size_t at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix)) {
    text.remove_prefix(at + prefix.size());
    names.emplace(text.substr(0, text.find_first_not_of(kLetters)));
  }
  names.erase("");
  return names;
}

}  // namespace lastbit::layer
