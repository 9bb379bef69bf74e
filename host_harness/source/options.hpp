// A program's build options, as far as lastbit needs to understand them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lastbit::source {

struct BuildOptions {
  std::string preamble;              // Each -D and -include, as a directive.
  std::vector<std::string> folders;  // Each -I.
  std::vector<std::string> relaxing;
  std::string without_relaxing;  // The text, with spaces where those were.
};

BuildOptions parse_options(std::string_view text);

}  // namespace lastbit::source
