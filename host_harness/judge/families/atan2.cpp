// atan2(y, x) is near a midpoint m when y / x is near tan(m). By Legendre's theorem, a quotient of
// 24-bit integers within 2^-50 of tan(m), relatively, is a convergent of its continued fraction,
// and it is the last one that fits. So expanding tan(m) for every m finds all the hardest pairs.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

#include "families/hard.hpp"
#include "oracle/real.hpp"
#include "support/vectorised.hpp"

namespace lastbit {
namespace {

// The midpoints of a block are equally spaced, and one input stands for them all.
constexpr int kBlockSize = 4096;
constexpr int kLanes = 64;
constexpr int kCentre = kBlockSize / 2;

struct DoubleWord {
  double high;
  double low;
};

[[gnu::always_inline]] inline DoubleWord operator+(DoubleWord a, DoubleWord b) {
  const double sum = a.high + b.high;
  const double from_b = sum - a.high;
  return {sum, (a.high - (sum - from_b)) + (b.high - from_b) + (a.low + b.low)};
}

[[gnu::always_inline]] inline DoubleWord operator*(DoubleWord a, DoubleWord b) {
  const double product = a.high * b.high;
  return {product, std::fma(a.high, b.high, -product) + (a.high * b.low + a.low * b.high)};
}

DoubleWord to_double_word(mpfr_ptr value) {
  const double high = mpfr_get_d(value, MPFR_RNDN);
  mpfr_sub_d(value, value, high, MPFR_RNDN);
  return {high, mpfr_get_d(value, MPFR_RNDN)};
}

[[gnu::always_inline]] inline double nearest_integer(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

using Lanes = std::array<double, kLanes>;

// For each value in [1, 2), the denominator of its last convergent that has at most 24 bits.
[[gnu::always_inline]] inline Lanes last_denominators(const Lanes& value) {
  // Two successive denominators q, and their errors q * value - p, which are exact.
  Lanes older_run{};
  Lanes older_error{};
  Lanes run{};
  Lanes error{};
  for (int i = 0; i < kLanes; ++i) {
    older_error[i] = -1;
    run[i] = 1;
    error[i] = value[i] - nearest_integer(value[i]);
  }
  // With quotients rounded to nearest, denominators grow by at least 1 + sqrt(2) a step, so a lane
  // that has outgrown 24 bits never fits again.
  Lanes last = run;
  for (int depth = 0, fitting = kLanes; depth < 20 && fitting > 0; ++depth) {
    fitting = 0;
    for (int i = 0; i < kLanes; ++i) {
      const double quotient = nearest_integer(older_error[i] / error[i]);
      older_run[i] = std::exchange(run[i], std::fma(-quotient, run[i], older_run[i]));
      older_error[i] = std::exchange(error[i], std::fma(-quotient, error[i], older_error[i]));
      const bool fits = std::abs(run[i]) < 0x1p24;
      last[i] += fits ? std::abs(run[i]) - last[i] : 0;  // A masked store would be slower.
      fitting += fits ? 1 : 0;
    }
  }
  return last;
}

// A direction, and how many radians it is from a midpoint.
struct Approach {
  double rise = 0;
  double run = 1;
  double distance = HUGE_VAL;
};

// The closest approach to the angles c + i * step, where c has the given tangent and i counts from
// -kCentre. The tangent of an offset t, at most 2^-12 of the angle m, has its terms from t^3 on in
// plain double, which costs about 2^-87 m^2 of the angle; the double words cost about 2^-102. So
// distances are good to 2^-83 of the angle, and to 2^-100 where that is under 2^-12.
LASTBIT_VECTORISED Approach closest_in_block(DoubleWord centre_tangent, DoubleWord step) {
  Approach closest;
  for (int first = -kCentre; first < kCentre; first += kLanes) {
    std::array<DoubleWord, kLanes> sine{};  // Both up to a common factor.
    std::array<DoubleWord, kLanes> cosine{};
    Lanes tangent{};  // Its significand.
    Lanes scale{};    // Its sign and exponent.
    for (int i = 0; i < kLanes; ++i) {
      const DoubleWord offset = step * DoubleWord{static_cast<double>(first + i), 0};
      const double square = offset.high * offset.high;
      const double series = square * (1.0 / 3 + square * (2.0 / 15 + square * (17.0 / 315)));
      const DoubleWord turn = offset + DoubleWord{offset.high * series, 0};
      sine[i] = centre_tangent + turn;
      cosine[i] = DoubleWord{1, 0} + DoubleWord{-turn.high, -turn.low} * centre_tangent;
      const double quotient = (sine[i].high + sine[i].low) / (cosine[i].high + cosine[i].low);
      scale[i] = std::bit_cast<double>(std::bit_cast<Bits>(quotient) & ~(kF64.min_normal() - 1));
      tangent[i] = quotient / scale[i];
    }

    const Lanes run = last_denominators(tangent);
    Lanes rise{};
    Lanes distance{};
    for (int i = 0; i < kLanes; ++i) {
      const double numerator = nearest_integer(run[i] * tangent[i]);
      const bool is_float = static_cast<float>(numerator) == numerator;
      rise[i] = numerator * scale[i];
      const DoubleWord cross =
          sine[i] * DoubleWord{run[i], 0} + cosine[i] * DoubleWord{-rise[i], 0};
      const double dot = cosine[i].high * run[i] + sine[i].high * rise[i];
      distance[i] = is_float ? std::abs((cross.high + cross.low) / dot) : HUGE_VAL;
    }
    for (int i = 0; i < kLanes; ++i) {
      if (distance[i] < closest.distance) closest = {rise[i], run[i], distance[i]};
    }
  }
  return closest;
}

Family convergents(std::string name, const std::string& results, double from, double to,
                   Unit unit) {
  const Bits first = kF32.encode(from);
  const std::uint64_t blocks = (kF32.encode(to) - first + kBlockSize - 1) / kBlockSize;
  return indexed_family(
      std::move(name),
      "for each run of 4096 midpoints " + results + ", the closest convergent of their tangents",
      blocks, [=](std::uint64_t i) { return hardest_pair(first + i * kBlockSize, unit).input; });
}

// y / x = odd * 2^-150, with the odd number and the significand of x sharing the 24 bits of y.
Input subnormal_tie(std::uint64_t index) {
  const std::uint64_t tie = index / 3;
  const int run_bits = static_cast<int>(tie % 24);
  const auto odd = static_cast<double>((random_word(tie) >> (40 + run_bits)) | 1);
  const auto run = static_cast<double>((random_word(tie, 1) >> 40 >> (24 - run_bits)) | 1);
  const Bits y = kF32.encode(odd * run * 0x1p-50) + index % 3 - 1;
  return {y | (random_word(tie, 2) & kF32.sign_bit()), kF32.encode(run * 0x1p100)};
}

}  // namespace

Convergent hardest_pair(Bits first, Unit unit) {
  const double spacing = kF32.decode(first + 1) - kF32.decode(first);
  Real value(128);
  mpfr_set_d(value.get(), kF32.decode(first + kCentre) + spacing / 2, MPFR_RNDN);
  (unit == Unit::kRadians ? mpfr_tan : mpfr_tanpi)(value.get(), value.get(), MPFR_RNDN);
  const DoubleWord centre_tangent = to_double_word(value.get());
  DoubleWord step{spacing, 0};
  if (unit == Unit::kHalfTurns) {
    mpfr_const_pi(value.get(), MPFR_RNDN);
    step = step * to_double_word(value.get());
  }

  const Approach closest = closest_in_block(centre_tangent, step);
  // Any power of two that keeps both in range, and either side of the x axis.
  const double factor = power_of_two(50 + static_cast<int>(random_word(first) % 24));
  const double y = std::abs(closest.rise) * (random_word(first, 1) % 2 == 0 ? factor : -factor);
  const double x = std::copysign(closest.run, closest.rise * closest.run) * factor;
  return {{kF32.encode(y), kF32.encode(x)}, closest.distance};
}

// Below 2^-25, atan2(y, x) is too near y / x for anything but a tie to be hard.
std::vector<Family> atan2_families() {
  return {convergents("convergents", "from 2^-25 to pi", 0x1p-25, std::numbers::pi, Unit::kRadians),
          indexed_family("subnormal-ties",
                         "random y / x that are subnormal midpoints, and the y on either side",
                         std::uint64_t{3} << 16, subnormal_tie)};
}

// Below 2^-45, atan2pi(y, x) is y / (pi x) to 88 bits, so every binade has the same hard pairs.
std::vector<Family> atan2pi_families() {
  return {convergents("convergents", "from 2^-45 to 1", 0x1p-45, 1, Unit::kHalfTurns),
          convergents("subnormal-convergents", "below 2^-126", 0, 0x1p-126, Unit::kHalfTurns)};
}

}  // namespace lastbit
