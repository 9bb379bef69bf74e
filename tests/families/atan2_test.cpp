#include "families/hard.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "oracle/real.hpp"

namespace lastbit {
namespace {

using AngleFunction = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

// How far the function's exact value is from an f32 midpoint, in ulp.
double angle_to_midpoint(const Family& family, std::uint64_t index, AngleFunction function) {
  Input input;
  family.fill(index, {&input.x, 1}, {&input.y, 1});
  Real first(128);
  Real second(128);
  mpfr_set_d(first.get(), kF32.decode(input.x), MPFR_RNDN);
  mpfr_set_d(second.get(), kF32.decode(input.y), MPFR_RNDN);
  const int ternary = function(first.get(), first.get(), second.get(), MPFR_RNDZ);
  return 0.5 - std::abs(round_truncated(first.get(), ternary, kF32).low);
}

// Near 2^-25, tan(m) is nearly m, which no quotient comes closer to. A random pair passes this
// once in 2^22 times.
void expect_angles_near_midpoints(const Family& family, AngleFunction function) {
  for (std::uint64_t draw = 0; draw < 100; ++draw) {
    const std::uint64_t index = random_word(draw) % family.size;
    EXPECT_LT(angle_to_midpoint(family, index, function), 0x1p-23) << family.name << " " << index;
  }
}

TEST(Atan2Families, ConvergentsAreNearMidpoints) {
  expect_angles_near_midpoints(atan2_families().front(), mpfr_atan2);
  for (const Family& family : atan2pi_families()) {
    expect_angles_near_midpoints(family, mpfr_atan2pi);
  }
}

// CORE-MATH lists atan2(0x1.f9f81cp+22, 0x1.f24fa6p+23), 2^-50.4 ulp from 0x1.e10cefp-2.
TEST(Atan2Families, ConvergentsFindAPublishedWorstCase) {
  const std::uint64_t block = (kF32.encode(0x1.e10ceep-2) - kF32.encode(0x1p-25)) / 4096;
  EXPECT_LT(angle_to_midpoint(atan2_families().front(), block, mpfr_atan2), 0x1p-50);
}

TEST(Atan2Families, EveryThirdSubnormalQuotientIsATie) {
  const Family ties = atan2_families().back();
  for (std::uint64_t index = 1; index < 3000; index += 3) {
    EXPECT_LT(angle_to_midpoint(ties, index, mpfr_atan2), 0x1p-52) << index;
  }
}

}  // namespace
}  // namespace lastbit
