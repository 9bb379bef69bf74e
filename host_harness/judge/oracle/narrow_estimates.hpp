// The estimates for f32 and narrower types that take more than one call of SLEEF.
#pragma once

#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

#include "oracle/sleef_arrays.hpp"
#include "support/vectorised.hpp"

namespace lastbit::narrow {

using Out = std::span<double>;
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

template <double (*F)(double)>
void each(Values x, Values /*y*/, Out out) {
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = F(x[i]);
}

LASTBIT_VECTORISED inline void divide_by_pi(Out out) {
  for (double& value : out) value *= std::numbers::inv_pi;
}

template <Estimate F>
void in_half_turns(Values x, Values y, Out out) {
  F(x, y, out);
  divide_by_pi(out);
}

// The exact remainder in [-1, 1]. SLEEF's own reduction stops at 10^9.
LASTBIT_VECTORISED inline void modulo_two(Values x, Out out) {
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = x[i] - 2 * std::nearbyint(x[i] / 2);
}

// A zero of sinpi has the sign of x.
LASTBIT_VECTORISED inline void sinpi(Values x, Values /*y*/, Out out) {
  modulo_two(x, out);
  sleef::sinpi(out, {}, out);
  for (std::size_t i = 0; i < out.size(); ++i) {
    out[i] = out[i] == 0 ? std::copysign(0.0, x[i]) : out[i];
  }
}

// A zero of cospi is +0.
LASTBIT_VECTORISED inline void cospi(Values x, Values /*y*/, Out out) {
  modulo_two(x, out);
  sleef::cospi(out, {}, out);
  for (double& value : out) value = value == 0 ? 0.0 : value;
}

LASTBIT_VECTORISED inline void divide(Values x, Values y, Out out) {
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = x[i] / y[i];
}

inline void tanpi(Values x, Values /*y*/, Out out) {
  std::vector<double> cosine(out.size());
  cospi(x, {}, cosine);
  sinpi(x, {}, out);
  divide(out, cosine, out);
}

LASTBIT_VECTORISED inline void square_root(Values x, Values /*y*/, Out out) {
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = std::sqrt(x[i]);
}

LASTBIT_VECTORISED inline void inverse_square_root(Values x, Values /*y*/, Out out) {
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = 1 / std::sqrt(x[i]);
}

// Squares of floats neither overflow nor underflow in double.
LASTBIT_VECTORISED inline void hypotenuse(Values x, Values y, Out out) {
  for (std::size_t i = 0; i < out.size(); ++i) {
    const double root = std::sqrt(x[i] * x[i] + y[i] * y[i]);
    const double unless_y_is_infinite = std::abs(x[i]) == kInfinity ? kInfinity : root;
    out[i] = std::abs(y[i]) == kInfinity ? kInfinity : unless_y_is_infinite;
  }
}

inline double gamma_sign(double x) {
  if (x > 0) return 1;
  const double below = std::floor(x);
  if (!(below < x)) return 0;
  return std::floor(below / 2) * 2 == below ? 1 : -1;
}

// The shortcuts cover most floats. Near zero the next term is smaller by a factor of x^2.
inline double true_gamma(double x) {
  if (std::abs(x) < 0x1p-26) return 1 / x - std::numbers::egamma;
  if (x > 172) return kInfinity;
  if (x < -200) return gamma_sign(x) == 0 ? kNan : gamma_sign(x) * 0.0;
  return std::tgamma(x);
}

inline double log_gamma(double x) {
  int sign = 0;
  return lgamma_r(x, &sign);
}

// exp(y log x), special values included.
inline void powr(Values x, Values y, Out out) {
  sleef::pow(x, y, out);
  for (std::size_t i = 0; i < out.size(); ++i) {
    const bool log_is_infinite = x[i] == 0 || x[i] == kInfinity;
    const bool is_undefined = !(x[i] >= 0) || std::isnan(y[i]) || (log_is_infinite && y[i] == 0) ||
                              (x[i] == 1 && std::isinf(y[i]));
    out[i] = is_undefined ? kNan : std::abs(out[i]);
  }
}

// Rounding 1/n costs |log x| / n units of 2^-53, and n = 1 is exact.
inline void rootn(Values x, Values n, Out out) {
  std::vector<double> inverse(out.size());
  for (std::size_t i = 0; i < out.size(); ++i) {
    out[i] = std::abs(x[i]);
    inverse[i] = 1 / n[i];
  }
  sleef::pow(out, inverse, out);
  for (std::size_t i = 0; i < out.size(); ++i) {
    if (static_cast<long>(n[i]) % 2 != 0) {
      out[i] = std::copysign(out[i], x[i]);
    } else if (n[i] == 0 || x[i] < 0) {
      out[i] = kNan;
    }
  }
}

}  // namespace lastbit::narrow
