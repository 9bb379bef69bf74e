// <lastbit/math.hpp>, compiled as a user might: optimised, vectorised and contracted.
#pragma once

#include <optional>

#include "cases.hpp"

namespace lastbit::testing {

// Of every way to add the terms.
std::vector<SumOutcome> header_outcomes(const Format& format, const SumCase& terms);

// Of threads that all add to one accumulator, after which each takes its terms back but the first.
SumOutcome racing_outcome(const Format& format, const SumCase& terms);

// Of one window for this top exponent, if it takes the terms. For f32 and f64.
std::optional<SumOutcome> window_outcome(const Format& format, const SumCase& terms, int top);

}  // namespace lastbit::testing
