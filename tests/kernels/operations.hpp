// Every builtin that lastbit replaces, with its value in MPFR.
#pragma once

#include <string>
#include <vector>

#include "builtins/reference.hpp"

namespace lastbit::testing {

// The correctly rounded functions, the other builtins, the strict forms, and conversions to
// integers. The name of one of those has {} for its width.
const std::vector<Definition>& operations();

bool has_form(const Definition& operation, const Format& format, int width);

}  // namespace lastbit::testing
