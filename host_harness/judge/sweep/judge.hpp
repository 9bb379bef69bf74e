// Compares a device's results with the oracle's.
#pragma once

#include <optional>
#include <span>

#include "oracle/oracle.hpp"
#include "sweep/tally.hpp"

namespace lastbit {

struct Rules {
  // The largest error that passes, in ulp. Without one, only the correctly rounded result does.
  std::optional<double> max_ulp;
  // Subnormal inputs and results may be flushed to zero, as OpenCL allows some devices.
  bool may_flush = false;
};

// In ulp; infinite for a wrong NaN, infinity or sign.
double error_of(Bits result, const Rounding& exact, const Format& format);

// OpenCL: a subnormal operand may count as a zero of either sign, and a result that is subnormal
// before rounding may become a zero of either sign.
bool is_allowed_by_flushing(Input input, Bits result, const Oracle& oracle, const Rules& rules);

struct JudgedChunk {
  std::span<const Bits> x;
  std::span<const Bits> y;  // Empty for one argument.
  std::span<const Bits> cells;
  const Roundings& expected;
};

// Adds a chunk's results to the tally, all but its `families` and the oracle's counts.
void judge(const JudgedChunk& chunk, std::span<const Bits> results, const Oracle& oracle,
           const Rules& rules, Tally& tally);

}  // namespace lastbit
