#include "families/thresholds.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "oracle/oracle.hpp"

namespace lastbit {
namespace {

enum class Kind : std::uint8_t {
  nan,
  infinite,
  zero,
  subnormal,
  input,
  at_zero,
  at_infinity,
  other
};

Bits rounded(const Oracle& oracle, Bits x) {
  static thread_local Roundings out;
  oracle.round({&x, 1}, {}, out);
  return out.nearest[0];
}

// An x in (low, high] whose kind is not that of low, though that of x - 1 is.
template <typename KindOf>
Bits first_change(Bits low, Bits high, KindOf kind_of) {
  const auto kind = kind_of(low);
  while (high - low > 1) {
    const Bits middle = std::midpoint(low, high);
    (kind_of(middle) == kind ? low : high) = middle;
  }
  return high;
}

// Rising magnitudes between which the kind changes at most a few times. The significand avoids
// the exact cases.
std::vector<Bits> anchors_of(const Format& format) {
  std::vector<Bits> anchors{1};
  const int last = std::min(64, format.max_exponent());
  for (int exponent = 1 - last; exponent <= last; ++exponent) {
    anchors.push_back(format.encode(1.37 * power_of_two(exponent)));
  }
  anchors.push_back(format.infinity() - 1);
  return anchors;
}

void add_thresholds(const Oracle& oracle, Bits sign, std::vector<Bits>& thresholds) {
  constexpr int kMostBetweenAnchors = 4;
  const Format& format = oracle.format();
  const Bits at_zero = rounded(oracle, sign);
  const Bits at_infinity = rounded(oracle, sign | format.infinity());
  const auto kind_of = [&](Bits x) {
    const Bits result = rounded(oracle, x);
    if (format.is_nan(result)) return Kind::nan;
    if (format.magnitude(result) == format.infinity()) return Kind::infinite;
    if (format.magnitude(result) == 0) return Kind::zero;
    if (format.is_subnormal(result)) return Kind::subnormal;
    if (result == x) return Kind::input;
    if (result == at_zero) return Kind::at_zero;
    return result == at_infinity ? Kind::at_infinity : Kind::other;
  };
  const std::vector<Bits> anchors = anchors_of(format);
  for (std::size_t i = 1; i < anchors.size(); ++i) {
    Bits low = sign | anchors[i - 1];
    const Bits high = sign | anchors[i];
    for (int found = 0; found < kMostBetweenAnchors && kind_of(low) != kind_of(high); ++found) {
      low = first_change(low, high, kind_of);
      thresholds.push_back(low);
    }
  }
}

}  // namespace

std::vector<Bits> thresholds_of(const Target& target) {
  std::vector<Bits> thresholds;
  if (target.has_y()) return thresholds;
  const Oracle oracle = make_oracle(target.reference(), target.format, false);
  for (const Bits sign : {Bits{0}, target.format.sign_bit()}) {
    add_thresholds(oracle, sign, thresholds);
  }
  return thresholds;
}

// lgamma is negative at each half-integer from -2.5 down, and infinite at the integers.
std::vector<Bits> negative_zeros_of_lgamma() {
  const Oracle oracle = make_oracle("lgamma", kF64, false);
  const auto sign_of = [&](Bits x) { return rounded(oracle, x) & kF64.sign_bit(); };
  std::vector<Bits> zeros;
  for (int halves = 4; halves < 40; ++halves) {
    zeros.push_back(
        first_change(kF64.encode(-0.5 * halves), kF64.encode(-0.5 * (halves + 1)), sign_of));
  }
  return zeros;
}

Family special_inputs(const Target& target, Interval interval, const std::vector<Bits>& ys) {
  const Format& format = target.format;
  std::set<Bits> ordinals;
  for (const Bits x : special_values(format)) ordinals.insert(to_ordinal(format, x));
  for (const Bits x : thresholds_of(target)) {
    for (const Bits near : {x - 2, x - 1, x, x + 1}) ordinals.insert(to_ordinal(format, near));
  }
  if (interval.first != 0) ordinals.insert({interval.first, interval.last});
  std::vector<Bits> xs;
  for (const Bits ordinal : ordinals) {
    if (ordinal >= interval.first && ordinal <= interval.last) {
      xs.push_back(from_ordinal(format, ordinal));
    }
  }
  return crossed_specials(target, xs, ys);
}

}  // namespace lastbit
