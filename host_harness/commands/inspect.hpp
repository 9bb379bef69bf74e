// `lastbit devices`, `list` and `eval`.
#pragma once

#include "commands/selection.hpp"

namespace lastbit {

void print_devices();
void print_functions();

struct EvalOptions {
  std::string function;
  std::vector<std::string> arguments;
  std::string type = "f32";
  ImplementationOptions implementations;
};

// Returns whether the results are correctly rounded.
bool run_eval(const EvalOptions& options);

}  // namespace lastbit
