// The maths rounds correctly as C++.
#include <gtest/gtest.h>

#include <bit>

#include "catalog/catalog.hpp"
#include "compiled.hpp"
#include "families/draws.hpp"
#include "oracle/oracle.hpp"

namespace lastbit::testing {
namespace {

void expect_rounded(const char* name, float (*function)(float)) {
  const Oracle oracle = make_oracle(name, kF32, false, false);
  for (int i = 0; i < 2000; ++i) {
    const auto x = static_cast<float>(Draws(i).uniform(-20, 20));
    EXPECT_EQ(kF32.canonical(std::bit_cast<std::uint32_t>(function(x))),
              oracle.round_exactly(std::bit_cast<std::uint32_t>(x), 0).nearest)
        << name << " " << std::hexfloat << x;
  }
}

TEST(CxxPort, BothProfilesRoundCorrectly) {
  expect_rounded("exp", detail::with_double::lb_exp_f32);
  expect_rounded("exp", detail::nofp64::lb_exp_f32);
  expect_rounded("sin", detail::with_double::lb_sin_f32);
  expect_rounded("sin", detail::nofp64::lb_sin_f32);
  expect_rounded("log", detail::with_double::lb_log_f32);
  expect_rounded("log", detail::nofp64::lb_log_f32);
}

}  // namespace
}  // namespace lastbit::testing
