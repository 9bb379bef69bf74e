// Hard sums, and what MPFR makes of them.
#pragma once

#include <string>
#include <vector>

#include "numeric/format.hpp"

namespace lastbit::testing {

// An accumulator's words.
using Words = std::vector<std::int32_t>;

struct SumCase {
  std::string kind;
  std::vector<Bits> x, y;  // y is empty in a sum, and as long as x in a dot product.
  Bits total = 0;          // From mpfr_sum.
  Bits mean = 0;
  Words digits = {};  // Of the finite terms' exact sum, in the form that sum_state.h defines.
};

const std::vector<SumCase>& sum_cases(const Format& format, bool is_dot);

// Fills in the results.
SumCase judged(const Format& format, SumCase terms);

// What one way of adding has given. It need not have all three.
struct SumOutcome {
  std::string way;
  Words words = {};
  std::vector<Bits> total_and_mean = {};
};

// Empty if the outcome is right.
std::string fault_of(const Format& format, const SumCase& right, const SumOutcome& outcome);

// The values in the format's width, as an array holds them.
std::vector<char> packed(const Format& format, const std::vector<Bits>& values);

}  // namespace lastbit::testing
