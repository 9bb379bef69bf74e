// `lastbit eval` for fma, fmod and the other builtins that take scalars.
#pragma once

#include <string>
#include <vector>

#include "builtins/reference.hpp"
#include "cli/options.hpp"

namespace lastbit::cli {

// The value in hex, in decimal and as bits.
std::string show_value(Bits bits, const Format& format);

// Prints each result beside its definition, and returns whether lastbit's is right.
bool eval_builtin(const Definition& builtin, const std::vector<std::string>& arguments,
                  const Format& format, const ImplementationOptions& options);

}  // namespace lastbit::cli
