// POSIX's extended regular expressions. std::regex recurses for each character that it reads, and
// takes long to compile.
#pragma once

#include <regex.h>

#include <string>
#include <string_view>

#include "support/fail.hpp"

namespace lastbit {

class Pattern {
 public:
  Pattern(const char* expression) {
    if (regcomp(&compiled_, expression, REG_EXTENDED) != 0) fail("bad pattern {}", expression);
  }
  ~Pattern() { regfree(&compiled_); }
  Pattern(const Pattern&) = delete;
  Pattern& operator=(const Pattern&) = delete;

  [[nodiscard]] bool is_in(std::string_view text) const {
    return regexec(&compiled_, std::string(text).c_str(), 0, nullptr, 0) == 0;
  }

 private:
  regex_t compiled_{};
};

}  // namespace lastbit
