#include "cli/diff/answers.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "support/lines.hpp"

namespace lastbit::diff {
namespace {

// The first few, and how many more there are.
std::string first_of(const std::vector<std::string>& items, std::size_t shown,
                     std::string_view separator) {
  const std::span first(items.data(), std::min(shown, items.size()));
  return fmt::format("{}{}", fmt::join(first, separator),
                     items.size() > shown ? fmt::format(" and {} more", items.size() - shown) : "");
}

std::vector<std::string> words_only_in(const std::string& text, const std::string& other) {
  const std::vector<std::string> others = split(other, ' ');
  std::vector<std::string> words = split(text, ' ');
  std::erase_if(words, [&](const std::string& word) {
    return word.empty() || std::ranges::count(others, word) != 0;
  });
  return words;
}

std::map<std::string, std::string> answers_used(const Survey& survey) {
  std::map<std::string, std::set<std::string>> all;
  for (const auto& [asked, answers] : survey.answers) {
    const auto is_asked = [&name = asked](const std::string& device) {
      return device == name || device.starts_with(name + ": ");
    };
    if (!survey.devices.empty() && std::ranges::none_of(survey.devices, is_asked)) continue;
    for (const auto& [query, given] : answers) all[query].insert(given.begin(), given.end());
  }
  std::map<std::string, std::string> texts;
  for (const auto& [query, given] : all) texts[query] = fmt::to_string(fmt::join(given, " or "));
  return texts;
}

}  // namespace

std::string contrast(const std::string& a, const std::string& b) {
  constexpr std::size_t kShort = 80;
  if (a.size() <= kShort && b.size() <= kShort) {
    return fmt::format("{} in A, {} in B", a.empty() ? "none" : a, b.empty() ? "none" : b);
  }
  const auto only = [](const std::string& own, const std::string& other) {
    const std::vector<std::string> words = words_only_in(own, other);
    return words.empty() ? "nothing" : first_of(words, 4, " ");
  };
  return fmt::format("A alone has {}; B alone has {}", only(a, b), only(b, a));
}

std::string differing_answers(const Survey& a, const Survey& b) {
  const std::map<std::string, std::string> others = answers_used(b);
  // Many kernels get the same two answers, and share a line.
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> kernels;
  for (const auto& [query, answer] : answers_used(a)) {
    if (!others.contains(query) || others.at(query) == answer) continue;
    const std::size_t end = query.find(" of ");
    auto& named = kernels[{query.substr(0, end), contrast(answer, others.at(query))}];
    if (end != std::string::npos) named.push_back(query.substr(end + 4));
  }
  std::string lines;
  for (const auto& [difference, named] : kernels) {
    lines += fmt::format("  {}{}: {}\n", difference.first,
                         named.empty() ? "" : " of " + first_of(named, 2, ", "), difference.second);
  }
  return lines;
}

}  // namespace lastbit::diff
