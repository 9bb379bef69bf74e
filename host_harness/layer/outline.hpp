// Which words the functions of a program have, and which kernels reach them. It knows no types.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "layer/names.hpp"
#include "source/lines.hpp"

namespace lastbit::layer {

class Outline {
 public:
  // A declaration or definition at file scope. Among its words are "/" if it divides, and "float",
  // "double" or "half" for a vector, a literal or a typedef of that type.
  struct Part {
    Names names;  // None if it is not a function or a variable. Every kernel then reaches it.
    std::map<std::string, std::size_t, std::less<>> words;  // With their counts.
    bool is_kernel = false;

    [[nodiscard]] bool has_reals() const;
  };

  // Of preprocessed code. In a unit that is yet to be linked, any function may be called.
  static Outline of_code(source::Tokens code, bool is_whole);
  // Of tokens whose structure is not known, as one part.
  static Outline of_heap(source::Tokens tokens);

  [[nodiscard]] const Part& whole() const { return whole_; }
  [[nodiscard]] bool declares(std::string_view name) const { return by_name_.contains(name); }

  // The kernels that reach a part that passes the test, or none if no such part can run. There may
  // be no name to give.
  using Test = std::function<bool(const Part&)>;
  [[nodiscard]] std::optional<Names> kernels_reaching(const Test& test) const;
  // The same for those that reach both words.
  [[nodiscard]] std::optional<Names> kernels_with_both(std::string_view a,
                                                       std::string_view b) const;

  // Whether the word is in the part, or in a function that it calls directly.
  [[nodiscard]] bool has_or_calls(const Part& part, std::string_view word) const;

  // How often these words would stand in the kernels if every call were inlined. It stops at
  // `most`.
  [[nodiscard]] std::size_t inlined_count(const Names& words, std::size_t most) const;

 private:
  void add(source::Tokens tokens, Names names);
  [[nodiscard]] std::vector<std::size_t> callees(const Part& part) const;

  std::vector<Part> parts_;
  Part whole_;
  std::multimap<std::string, std::size_t, std::less<>> by_name_;
  std::map<std::string, Names, std::less<>> real_types_;  // What each typedef holds.
  bool is_whole_ = false;
};

}  // namespace lastbit::layer
