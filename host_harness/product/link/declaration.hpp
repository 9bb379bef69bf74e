// A function's declaration, as a line of llvm-dis's output gives it.
#pragma once

#include <string_view>
#include <vector>

namespace lastbit {

// The types are without attributes, as in "<4 x i1>", "ptr addrspace(4)" or "float*".
struct Declaration {
  explicit Declaration(std::string_view line);

  std::string_view name;
  std::string_view result;  // "}" for any structure.
  std::vector<std::string_view> parameters;
};

}  // namespace lastbit
