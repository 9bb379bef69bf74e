#include "layer/outline.hpp"

#include <algorithm>
#include <utility>

namespace lastbit::layer {
namespace {

using source::Token;
using source::Tokens;

constexpr std::array<std::string_view, 3> kReals{"float", "double", "half"};

// PoCL's builtins are macros for _cl_NAME.
std::string_view plain(std::string_view word) {
  return word.starts_with("_cl_") ? word.substr(4) : word;
}

// The floating type that a token has or names; empty if none.
std::string_view real_type(const Token& token) {
  const std::string_view text = plain(token.text);
  if (token.kind == Token::Kind::number) {
    const bool is_hex = text.starts_with("0x") || text.starts_with("0X");
    if (text.find_first_of(is_hex ? "pP" : ".eE") == std::string_view::npos) return {};
    // Without a suffix it is a float on a device without double.
    return text.ends_with('h') || text.ends_with('H') ? "half" : "float";
  }
  if (token.kind != Token::Kind::word) return {};
  if (text == "read_imageh" || text == "_Float16") return "half";
  if (text == "read_imagef" || !after_any({"vload_half", "vloada_half"}, text).empty() ||
      text == "vload_half") {
    return "float";
  }
  std::string_view type = after_any({"as_", "convert_", "atomic_"}, text);
  type = type.empty() ? text : type;
  type = type.substr(0, type.find_first_of("12348_"));
  return std::ranges::count(kReals, type) != 0 ? type : std::string_view();
}

// Reads one declaration or definition off the front.
class Splitter {
 public:
  std::pair<Tokens, Names> take(Tokens& code) && {
    std::size_t size = 0;
    for (bool has_ended = false; !has_ended && size < code.size(); ++size) {
      has_ended = ends_with(code, size);
    }
    const Tokens taken = code.first(size);
    code = code.subspan(size);
    return {taken, taken[0] == "typedef" ? Names() : std::move(names_)};
  }

 private:
  bool ends_with(Tokens code, std::size_t i) {
    const std::string& text = code[i].text;
    if (depth_ == 0 && i > 0 && code[i - 1].kind == Token::Kind::word && !is_value_ &&
        is_any(text, {"(", "=", "["}) && !code[i - 1].text.starts_with("__attribute") &&
        code[i - 1] != "operator") {
      names_.emplace(plain(code[i - 1].text));
    }
    if (depth_ == 0) is_value_ = text == "=" || (is_value_ && text != ",");
    depth_ += static_cast<int>(is_any(text, {"(", "{", "["}));
    depth_ -= static_cast<int>(is_any(text, {")", "}", "]"}));
    has_record_ |= depth_ == 0 && is_any(text, {"struct", "union", "enum", "class"});
    const bool goes_on_after_braces = is_value_ || (has_record_ && names_.empty());
    return depth_ <= 0 && (text == ";" || (text == "}" && !goes_on_after_braces));
  }

  Names names_;
  int depth_ = 0;
  bool is_value_ = false;
  bool has_record_ = false;
};

}  // namespace

bool Outline::Part::has_reals() const {
  return std::ranges::any_of(kReals, [&](std::string_view type) { return words.contains(type); });
}

Outline Outline::of_code(Tokens code, bool is_whole) {
  Outline outline;
  outline.is_whole_ = is_whole;
  while (!code.empty()) {
    auto [tokens, names] = Splitter().take(code);
    outline.add(tokens, std::move(names));
  }
  return outline;
}

Outline Outline::of_heap(Tokens tokens) {
  Outline outline;
  outline.add(tokens, {});
  return outline;
}

void Outline::add(Tokens tokens, Names names) {
  Part part{.names = std::move(names), .words = {}};
  Names reals;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::word) ++part.words[std::string(plain(token.text))];
    if (token == "/" || token == "/=") ++part.words["/"];
    if (const std::string_view type = real_type(token); !type.empty()) reals.emplace(type);
    if (const auto named = real_types_.find(token.text); named != real_types_.end()) {
      reals.insert(named->second.begin(), named->second.end());
    }
  }
  for (const std::string& type : reals) part.words.try_emplace(type, 1);
  if (tokens.size() > 2 && tokens[0] == "typedef") {
    real_types_[tokens[tokens.size() - 2].text] = reals;
  }
  part.is_kernel = part.words.contains("kernel") || part.words.contains("__kernel");
  for (const auto& [word, count] : part.words) whole_.words[word] += count;
  for (const std::string& name : part.names) by_name_.emplace(name, parts_.size());
  parts_.push_back(std::move(part));
}

std::vector<std::size_t> Outline::callees(const Part& part) const {
  std::vector<std::size_t> found;
  for (const auto& [word, count] : part.words) {
    for (auto [named, end] = by_name_.equal_range(word); named != end; ++named) {
      if (&parts_[named->second] != &part) found.push_back(named->second);
    }
  }
  return found;
}

std::optional<Names> Outline::kernels_reaching(const Test& test) const {
  std::vector<std::vector<std::size_t>> callers(parts_.size());
  std::vector<std::size_t> waiting;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    for (const std::size_t callee : callees(parts_[i])) callers[callee].push_back(i);
    if (test(parts_[i])) waiting.push_back(i);
  }
  std::set<std::size_t> reaching(waiting.begin(), waiting.end());
  Names kernels;
  bool can_run = false;
  while (!waiting.empty()) {
    const std::size_t next = waiting.back();
    waiting.pop_back();
    const Part& part = parts_[next];
    if (part.names.empty()) return Names();
    can_run = can_run || part.is_kernel || !is_whole_;
    if (part.is_kernel) kernels.insert(part.names.begin(), part.names.end());
    for (const std::size_t caller : callers[next]) {
      if (reaching.insert(caller).second) waiting.push_back(caller);
    }
  }
  return can_run ? std::optional(kernels) : std::nullopt;
}

std::optional<Names> Outline::kernels_with_both(std::string_view a, std::string_view b) const {
  auto first = kernels_reaching([&](const Part& part) { return part.words.contains(a); });
  auto second = kernels_reaching([&](const Part& part) { return part.words.contains(b); });
  if (!first || !second) return std::nullopt;
  if (first->empty() || !is_whole_) return second;
  if (second->empty()) return first;
  std::erase_if(*first, [&](const std::string& kernel) { return !second->contains(kernel); });
  return first->empty() ? std::nullopt : first;
}

bool Outline::has_or_calls(const Part& part, std::string_view word) const {
  return part.words.contains(word) || std::ranges::any_of(callees(part), [&](std::size_t callee) {
           return parts_[callee].words.contains(word);
         });
}

// A function may be called before it is defined, so the counts are raised until they stand.
std::size_t Outline::inlined_count(const Names& words, std::size_t most) const {
  std::map<std::string, std::size_t, std::less<>> counts;
  for (const std::string& word : words) counts[word] = 1;
  std::size_t total = 0;
  for (bool has_risen = true; std::exchange(has_risen, false);) {
    total = 0;
    for (const Part& part : parts_) {
      std::size_t sum = 0;
      for (const auto& [word, times] : part.words) {
        const auto known = part.names.contains(word) ? counts.end() : counts.find(word);
        if (known != counts.end()) sum = std::min(sum + times * known->second, most);
      }
      for (const std::string& name : part.names) {
        has_risen |= sum > counts[name];
        counts[name] = std::max(counts[name], sum);
      }
      if (part.is_kernel || part.names.empty()) total = std::min(total + sum, most);
    }
  }
  return total;
}

}  // namespace lastbit::layer
