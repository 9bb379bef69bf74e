// With p the precision, an odd integer c of p + 1 bits is a midpoint, so legs with
// a^2 + b^2 = c^2 + excess are a tie for excess = 0 and a near-tie for a small one.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <optional>
#include <utility>

#include "families/draws.hpp"
#include "families/hard.hpp"
#include "families/modular.hpp"

namespace lastbit {
namespace {

using Wide = __int128_t;

struct Triple {
  std::int64_t a;
  std::int64_t b;
  std::int64_t c;
};

// The legs times 2^exponent, in random order and with random signs.
Input shuffled_legs(const Format& format, Draws& draws, double a, double b, int exponent) {
  if (draws.flip()) std::swap(a, b);
  a *= draws.sign();
  b *= draws.sign();
  return {format.encode(std::ldexp(a, exponent)), format.encode(std::ldexp(b, exponent))};
}

// Scales the legs of a triangle whose hypotenuse has p + 1 bits to anywhere that keeps them normal.
Input legs_at_any_scale(const Format& format, Draws& draws, double a, double b) {
  const int lowest = format.min_exponent() - std::ilogb(std::min(a, b));
  const int exponent = draws.between(lowest, format.max_exponent() - format.precision);
  return shuffled_legs(format, draws, a, b, exponent);
}

// Keeps c - a, a^2 + b^2 - c^2 and the three parities, and takes c to about 2 t^2 (c - a).
Triple stretched(const Triple& triple, std::int64_t t) {
  const std::int64_t gap = triple.c - triple.a;
  const std::int64_t a = triple.a + 2 * t * (triple.b + t * gap);
  return {std::abs(a), std::abs(triple.b + 2 * t * gap), a + gap};
}

// Grows a small triple with odd c by random stretches until c has p + 1 bits. The size of c - a
// before the last stretch sets the ratio of the legs.
std::optional<Input> grown_legs(const Format& format, Draws& draws, Triple triple) {
  const int p = format.precision;
  const std::int64_t least_gap = draws.up_to_width(p - 1);
  while (triple.c - triple.a < least_gap) {
    if (triple.c >> p != 0) return std::nullopt;
    triple = stretched(triple, draws.between(1, 4));
    std::swap(triple.a, triple.b);
    if (draws.flip()) triple.b = -triple.b;
    if (triple.c <= triple.a) return std::nullopt;
  }
  const auto wanted = static_cast<double>(draws.of_width(p + 1));
  const auto gap = static_cast<double>(triple.c - triple.a);
  triple = stretched(triple, std::llround(std::sqrt(wanted / gap / 2)));
  if (triple.c >> p != 1 || !fits_precision(triple.a, p) || !fits_precision(triple.b, p)) {
    return std::nullopt;
  }
  return legs_at_any_scale(format, draws, static_cast<double>(triple.a),
                           static_cast<double>(triple.b));
}

// A primitive triple has c = 1 modulo 4 and so rounds down; odd multiples give both directions.
std::optional<Input> exact_tie(const Format& format, Draws& draws) {
  const std::int64_t factor = draws.up_to_width(8) | 1;
  return grown_legs(format, draws, {4 * factor, 3 * factor, 5 * factor});
}

std::optional<Input> near_tie(const Format& format, Draws& draws) {
  const int c = draws.between(3, 15) | 1;
  const int a = draws.between(1, c - 1);
  const int b = draws.between(1, c - 1);
  const int excess = a * a + b * b - c * c;
  if (excess == 0 || std::abs(excess) > 16) return std::nullopt;
  return grown_legs(format, draws, {a, b, c});
}

// The short leg is b / 2^s, where b^2 = 4^s (c - a) (c + a) + excess. The excess then counts in
// units of 4^-s, which is nearly as close as hypot can come to a midpoint.
std::optional<Input> closest_tie(const Format& format, Draws& draws) {
  const int p = format.precision;
  const std::int64_t gap = draws.up_to_width(6) | 1;
  const int s = (p - 1 - std::ilogb(gap)) / 2 - 1;
  const std::int64_t excess = 8 * draws.signed_up_to_width(12) + 1;
  const std::int64_t step = std::int64_t{1} << (2 * s - 1);
  const std::int64_t root = modular_sqrt(excess, 2 * s);
  for (std::int64_t b = draws.flip() ? root : step - root; b >> p == 0; b += step) {
    const Wide product = (Wide{b} * b - excess) >> (2 * s);
    if (product % gap != 0) continue;
    const Wide a = (product / gap - gap) / 2;
    if (product % 2 == 0 || a % 2 != 0 || (a + gap) >> p != 1) continue;
    return legs_at_any_scale(format, draws, static_cast<double>(a),
                             std::ldexp(static_cast<double>(b), -s));
  }
  return std::nullopt;
}

Input subnormal_legs(const Format& format, Draws& draws) {
  const std::int64_t a = draws.up_to_width(format.precision);
  const std::uint64_t b = draws.below(a + 1);
  return shuffled_legs(format, draws, static_cast<double>(a), static_cast<double>(b),
                       format.min_exponent() - format.fraction_bits());
}

// In units of the least subnormal, a + n / 2 is a midpoint for odd n. With b = n k, it is the
// hypotenuse for a = n k^2 - n / 4, and the integers on either side of that come close.
std::optional<Input> subnormal_near_tie(const Format& format, Draws& draws) {
  const std::int64_t n = draws.up_to_width(4) | 1;
  const std::int64_t k = draws.of_width(draws.between(6, format.precision / 2));
  const std::int64_t a = n * k * k - n / 4 - draws.between(0, 1);
  if ((a + n) >> format.fraction_bits() != 0) return std::nullopt;
  return shuffled_legs(format, draws, static_cast<double>(a), static_cast<double>(n * k),
                       format.min_exponent() - format.fraction_bits());
}

// The hypotenuse is near 2^p - 1/2, from which on it rounds to infinity once scaled.
Input near_overflow(const Format& format, Draws& draws) {
  const int p = format.precision;
  const auto shortfall = static_cast<double>(draws.up_to_width(p - 2));
  const double a = std::ldexp(1, p) - shortfall;
  const double b = std::sqrt((shortfall - 0.5) * (2 * a + shortfall - 0.5));
  const double moved = b + std::ldexp(draws.between(-2, 2), std::ilogb(b) - (p - 1));
  return shuffled_legs(format, draws, a, moved, format.max_exponent() + 1 - p);
}

}  // namespace

std::vector<Family> hypot_families(const Format& format) {
  const auto in_format = [&](auto attempt) { return std::bind_front(attempt, format); };
  return {
      drawn_family("subnormal", "random legs under twice the least normal number", 1 << 20,
                   in_format(subnormal_legs)),
      drawn_family("subnormal-near-ties", "subnormal results within 2^-8 ulp of a midpoint",
                   1 << 16, in_format(subnormal_near_tie)),
      drawn_family("near-overflow", "results within 4 ulp of the threshold of overflow", 1 << 18,
                   in_format(near_overflow)),
      drawn_family("exact-ties", "random Pythagorean triples whose hypotenuse is a midpoint",
                   1 << 19, in_format(exact_tie)),
      drawn_family("near-ties", "integer legs whose squares miss a midpoint's by 1 to 16", 1 << 19,
                   in_format(near_tie)),
      drawn_family("closest-ties",
                   "squares that miss a midpoint's only in the last 16 bits of the short leg's",
                   1 << 16, in_format(closest_tie)),
  };
}

}  // namespace lastbit
