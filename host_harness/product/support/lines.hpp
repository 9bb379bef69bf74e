#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace lastbit {

// A separator at the very end starts no further piece.
inline std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    pieces.emplace_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
  }
  return pieces;
}

inline std::vector<std::string> lines_of(std::string_view text) { return split(text, '\n'); }

// What stands between the first `before` and the next `after`; empty if either is missing.
inline std::string_view between(std::string_view text, std::string_view before,
                                std::string_view after) {
  const std::size_t start = text.find(before);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + before.size());
  const std::size_t end = text.find(after);
  return end == std::string_view::npos ? std::string_view{} : text.substr(0, end);
}

inline void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

}  // namespace lastbit
