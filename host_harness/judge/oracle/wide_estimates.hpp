// The estimates for f64 that take more than one call of the C library.
#pragma once

#include <cmath>
#include <limits>
#include <numbers>

#include "oracle/estimate.hpp"

namespace lastbit::wide {

using Long = long double;
inline constexpr Long kPi = std::numbers::pi_v<Long>;
inline constexpr Long kUndecided = std::numeric_limits<Long>::quiet_NaN();

template <Long (*F)(Long)>
Long of_x(Long x, Long /*y*/) {
  return F(x);
}

template <WideEstimate F>
Long over_pi(Long x, Long y) {
  return F(x, y) / kPi;
}

// The exact remainder in [-1, 1].
inline Long modulo_two(Long x) { return x - 2 * std::rint(x / 2); }

// Folded into [-1/2, 1/2], where the sine does not magnify the error of the product.
inline Long sinpi(Long x) {
  const Long turns = modulo_two(x);
  const Long folded = std::abs(turns) > 0.5L ? std::copysign(1.0L, turns) - turns : turns;
  return folded == 0 ? std::copysign(0.0L, x) : std::sin(kPi * folded);
}

inline Long cospi(Long x) { return std::sin(kPi * (0.5L - std::abs(modulo_two(x)))); }

inline Long tanpi(Long x) { return sinpi(x) / cospi(x); }

inline Long log_gamma(Long x) {
  int sign = 0;
  return lgammal_r(x, &sign);
}

inline Long gamma_sign(Long x) {
  if (x > 0) return 1;
  const Long turns = modulo_two(x);
  return turns == std::rint(turns) ? 0 : std::copysign(1.0L, turns);
}

inline Long rsqrt(Long x) { return 1 / std::sqrt(x); }

inline Long powr(Long x, Long y) { return x > 0 ? std::pow(x, y) : kUndecided; }

// Rounding 1/n costs |log x| / n units, so the whole part of that is taken out first.
inline Long rootn(Long x, Long n) {
  const auto degree = static_cast<long>(n);
  if (degree == 0 || (x < 0 && degree % 2 == 0)) return kUndecided;
  const long whole = std::ilogb(x) / degree;
  const Long rest = std::scalbln(std::abs(x), -whole * degree);
  return std::copysign(std::scalbln(std::pow(rest, 1 / n), whole), x);
}

inline Long divide(Long x, Long y) { return x / y; }

}  // namespace lastbit::wide
