// An odd integer m times a suitable power of two is a midpoint: a normal one if m has one bit
// more than the format, a subnormal one if the power is half the least subnormal. x / y is at or
// near it when m y = x 2^k + excess.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "families/draws.hpp"
#include "families/hard.hpp"
#include "families/modular.hpp"

namespace lastbit {
namespace {

using Wide = __int128_t;

int half_least_subnormal(const Format& format) { return format.min_exponent() - format.precision; }

// Normal numbers of random sign and size whose quotient is x / y times 2^exponent.
Input with_quotient_scaled(const Format& format, Draws& draws, std::int64_t x, std::int64_t y,
                           int exponent) {
  const int lowest = format.min_exponent() - std::min(std::ilogb(y), std::ilogb(x) + exponent);
  const int highest = format.max_exponent() - std::max(std::ilogb(y), std::ilogb(x) + exponent);
  const int common = draws.between(lowest, highest);
  x *= draws.sign();
  y *= draws.sign();
  return {format.encode(std::ldexp(x, common + exponent)), format.encode(std::ldexp(y, common))};
}

// A quotient near m 2^exponent, for a random m of that width.
std::optional<Input> quotient_near_midpoint(const Format& format, Draws& draws, int width,
                                            int exponent) {
  const int p = format.precision;
  const std::int64_t m = draws.of_width(width) | 1;
  const std::int64_t excess = draws.signed_up_to_width(3);
  const int k = width - 1;
  const std::int64_t y = (draws.of_width(p) >> k << k) + modular_quotient(excess, m, k);
  const auto x = static_cast<std::int64_t>((Wide{m} * y - excess) >> k);
  if (y >> (p - 1) != 1 || !fits_precision(x, p)) return std::nullopt;
  return with_quotient_scaled(format, draws, x, y, exponent + k);
}

std::optional<Input> normal_near_tie(const Format& format, Draws& draws) {
  const int binade = draws.between(format.min_exponent(), format.max_exponent());
  return quotient_near_midpoint(format, draws, format.precision + 1, binade - format.precision);
}

std::optional<Input> subnormal_near_tie(const Format& format, Draws& draws) {
  return quotient_near_midpoint(format, draws, draws.between(1, format.precision),
                                half_least_subnormal(format));
}

// No normal quotient is a tie: m y would have too many bits.
std::optional<Input> subnormal_tie(const Format& format, Draws& draws) {
  const std::int64_t m = draws.up_to_width(format.precision) | 1;
  const std::int64_t y = draws.up_to_width(format.precision);
  if (Wide{m} * y >> 62 != 0 || !fits_precision(m * y, format.precision)) return std::nullopt;
  return with_quotient_scaled(format, draws, m * y, y, half_least_subnormal(format));
}

}  // namespace

std::vector<Family> divide_families(const Format& format) {
  const int p = format.precision;
  const std::uint64_t size = format == kF64 ? 1 << 16 : 1 << 20;
  return {
      drawn_family("near-ties",
                   fmt::format("normal quotients within 2^{} ulp of a midpoint", 3 - p), 2 * size,
                   std::bind_front(normal_near_tie, format)),
      drawn_family("subnormal-near-ties",
                   fmt::format("subnormal quotients within 2^{} ulp of a midpoint", 4 - p), size,
                   std::bind_front(subnormal_near_tie, format)),
      drawn_family("subnormal-ties", "quotients that are subnormal midpoints", size,
                   std::bind_front(subnormal_tie, format)),
  };
}

}  // namespace lastbit
