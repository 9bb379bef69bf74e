// Measures the table in clc/math/inverse_trig/shared/polar_angle_f32.h, on the closest pair of one
// block of midpoints in 31; with LASTBIT_EXHAUSTIVE set, of every block.
#include "families/hard.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <numbers>

#include "float_bounds/probe.hpp"
#include "oracle/real.hpp"

namespace lastbit::testing {
namespace {

// Base-2 logarithms, relative to the angle.
struct Bounds {
  double error;
  double distance;
  double search;
};

Bounds bounds_at(double m, double r, Unit unit) {
  if (unit == Unit::kHalfTurns) {
    return std::abs(r) <= 1.0 / 16 ? Bounds{-79.7, -77.9, -83} : Bounds{-77.5, -72.0, -83};
  }
  if (std::abs(m) < 0x1p-12) return {-95, -89.2, -100};
  return std::abs(r) <= std::numbers::pi / 16 ? Bounds{-79.5, -77.6, -83}
                                              : Bounds{-77.1, -75.0, -83};
}

void check_block(Bits first, Unit unit) {
  using namespace detail;
  const bool in_radians = unit == Unit::kRadians;
  const lbi_angle_unit device_unit = in_radians ? LBI_RADIANS : LBI_HALF_TURNS;
  const double to_radians = in_radians ? 1 : std::numbers::pi;
  const Convergent pair = hardest_pair(first, unit);
  const double y = kF32.decode(pair.input.x);
  const double x = kF32.decode(pair.input.y);
  const lbi_octant octant = lbi_reduce_to_octant(static_cast<float>(y), static_cast<float>(x));
  const double m = lbi_short_angle(octant, device_unit);
  const double r = m - octant.base * lbi_straight_angle(device_unit);
  const double pole = in_radians ? LBI_COT_POLE : LBI_COTPI_POLE;
  const double factor = std::sin(r * to_radians) / (r * to_radians) /
                        (std::hypot(octant.n, octant.d) * (pole - r * r));
  const double decided = lbi_angle_excess(octant, m, device_unit) * factor;

  Real angle(160);
  Real run(24);
  mpfr_set_d(angle.get(), std::copysign(y, m), MPFR_RNDN);
  mpfr_set_d(run.get(), x, MPFR_RNDN);
  (in_radians ? mpfr_atan2 : mpfr_atan2pi)(angle.get(), angle.get(), run.get(), MPFR_RNDN);
  mpfr_sub_d(angle.get(), angle.get(), m, MPFR_RNDN);
  const double exact = mpfr_get_d(angle.get(), MPFR_RNDN);

  const auto bits = [m](double error) { return std::log2(std::abs(error / m)); };
  const Bounds bounds = bounds_at(m, r, unit);
  EXPECT_LT(bits(decided - exact), bounds.error) << std::hexfloat << y << " " << x;
  EXPECT_GT(bits(exact), bounds.distance) << std::hexfloat << y << " " << x;
  EXPECT_LT(bits(pair.distance / to_radians - std::abs(exact)), bounds.search)
      << std::hexfloat << y << " " << x;
}

TEST(Atan2, DecidesMoreFinelyThanAnyPairComesToAMidpoint) {
  const Bits step = std::getenv("LASTBIT_EXHAUSTIVE") == nullptr ? 31 * 4096 : 4096;
  for (Bits first = kF32.encode(0x1p-25); first < kF32.encode(std::numbers::pi); first += step) {
    check_block(first, Unit::kRadians);
  }
  for (Bits first = kF32.encode(0x1p-45); first < kF32.encode(1); first += step) {
    check_block(first, Unit::kHalfTurns);
  }
}

TEST(Atan2, EstimateIsWithinItsBound) {
  for (int i = 1; i <= 4142; ++i) {
    const double t = i * 1e-4;
    Real angle(80);
    mpfr_set_d(angle.get(), t, MPFR_RNDN);
    mpfr_atan(angle.get(), angle.get(), MPFR_RNDN);
    const double raised = mpfr_get_d(angle.get(), MPFR_RNDN) * (1 + 0x1p-26);
    const auto estimate = [t](const auto& terms) {
      return t * detail::lbi_estrin(t * t, terms, std::size(terms));
    };
    ASSERT_NEAR(estimate(detail::lbi_atan2_estimate) / raised, 1, 0x1p-30) << t;
    ASSERT_NEAR(estimate(detail::lbi_atan2pi_estimate) * std::numbers::pi / raised, 1, 0x1p-30)
        << t;
  }
}

}  // namespace
}  // namespace lastbit::testing
