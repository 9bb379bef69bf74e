// Each construction gives x > 0 and a real exponent; `arguments` turns that into the arguments of
// pow, powr, pown or rootn, or refuses it. The C library's functions only steer the searches.
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <string>
#include <utility>

#include "families/draws.hpp"
#include "families/hard.hpp"
#include "families/modular.hpp"

namespace lastbit {
namespace {

struct Power {
  double x;
  double y;
};

double to_float(double value) { return kF32.decode(kF32.encode(value)); }

// The second argument nearest to exponent y, and the exponent that an argument stands for.
double second_argument(std::string_view name, double y) {
  if (name == "pown") return std::round(y);
  return name == "rootn" ? std::round(1 / y) : to_float(y);
}

double nearest_exponent(std::string_view name, double y) {
  const double argument = second_argument(name, y);
  return name == "rootn" ? 1 / argument : argument;
}

// Nothing unless the function can take this power as it is. `negate` asks for -x where allowed.
std::optional<Input> arguments(std::string_view name, Power power, bool negate) {
  const double second = second_argument(name, power.y);
  const bool is_x_float = power.x > 0 && std::isfinite(power.x) && to_float(power.x) == power.x;
  if (!is_x_float || second == 0 || nearest_exponent(name, power.y) != power.y) {
    return std::nullopt;
  }
  const bool allows_negative =
      name == "rootn" ? std::fmod(second, 2) != 0 : name != "powr" && second == std::round(second);
  const Bits x = kF32.encode(negate && allows_negative ? -power.x : power.x);
  if (name == "pow" || name == "powr") return Input{x, kF32.encode(second)};
  if (std::abs(second) > std::numeric_limits<std::int32_t>::max()) return std::nullopt;
  return Input{x, from_int(static_cast<std::int32_t>(second))};
}

// Calls visit for each x = (r 2^e)^d, y = n / d whose power (r 2^e)^n has at most 25 bits and is in
// range. r is odd and above 1. Any other rational power of such an x has endless bits.
template <typename Visit>
void each_short_power(int n, int d, Visit visit) {
  for (int r = 3; std::pow(r, d) < 0x1p24 && std::pow(r, n) < 0x1p25; r += 2) {
    const double x = std::round(std::pow(r, d));
    const int top = std::ilogb(std::pow(r, n));
    for (int e = -150 / n; top + e * n < 128; ++e) visit({std::ldexp(x, e * d), 1.0 * n / d});
  }
}

Family exact_and_ties(std::string_view name) {
  std::vector<Input> inputs;
  const auto add = [&](Power power) {
    const auto input = arguments(name, power, inputs.size() % 2 == 1);
    if (input) inputs.push_back(*input);
  };
  // 3^16 has more than 25 bits.
  for (int n = 1; n < 16; ++n) {
    for (int d = 1; d < 16; ++d) {
      const double y = 1.0 * n / d;
      if (std::gcd(n, d) == 1 && y != 1 && nearest_exponent(name, y) == y) {
        each_short_power(n, d, add);
      }
    }
  }
  for (int from = -149; from < 128; ++from) {
    for (int to = -150; to < 128; ++to) {
      if (from != 0 && to != 0 && to != from) add({std::ldexp(1, from), 1.0 * to / from});
    }
  }
  return listed_family("exact-and-ties",
                       "every |x| != 1 and exponent but 0 and 1 whose power has at most 25 bits",
                       std::move(inputs));
}

double any_positive_float(Draws& draws) {
  return kF32.decode(1 + draws.below(kF32.infinity() - 1));
}

double float_near(Draws& draws, double value, std::int64_t ulps) {
  return kF32.decode(kF32.encode(value) + ulps * draws.sign());
}

// x is near 1, and a huge exponent takes the result anywhere.
Power base_near_one(std::string_view name, Draws& draws) {
  const double x = float_near(draws, 1, draws.up_to_width(20));
  return {x, nearest_exponent(name, draws.uniform(-152, 130) / std::log2(x))};
}

// A tiny exponent brings any x near 1.
Power small_exponent(std::string_view name, Draws& draws) {
  const double x = any_positive_float(draws);
  const double y = 1 / static_cast<double>(draws.signed_up_to_width(31));
  return {x, nearest_exponent(name, y)};
}

// The result is near overflow, the least normal number, the least subnormal or half of that.
Power near_limits(std::string_view name, Draws& draws) {
  constexpr std::array kLimits{128.0, -126.0, -149.0, -150.0};
  const double limit = kLimits.at(draws.below(kLimits.size()));
  const double size = std::exp2(draws.uniform(0, 16));
  const double y = nearest_exponent(name, size * draws.sign());
  const double x = std::exp2(limit / y);
  if (x < 0x1p-126 || x > 0x1p127) return {};
  return {float_near(draws, x, draws.between(0, 2)), y};
}

// x^2, 1 / x or sqrt(x), where an integer product misses that of a midpoint m by a few units.
Power algebraic_near_tie(std::string_view /*name*/, Draws& draws) {
  const std::int64_t miss = 8 * draws.signed_up_to_width(5) + 1;
  const int exponent = draws.between(-60, 60);
  const auto root_of_width = [&](std::int64_t square, int bits) {
    const std::int64_t root = modular_sqrt(square, bits);
    return draws.flip() ? (std::int64_t{1} << bits) - root : (std::int64_t{1} << (bits - 1)) + root;
  };
  switch (draws.between(0, 2)) {
    case 0: {  // x^2 = m 2^23 + miss
      const std::int64_t x = root_of_width((1 << 23) + miss, 24);
      return x * x >> 47 == 1 ? Power{std::ldexp(x, exponent - 23), 2} : Power{};
    }
    case 1: {  // m^2 = x 2^25 + miss
      const std::int64_t m = root_of_width(miss, 25);
      return {std::ldexp((m * m - miss) >> 25, 2 * exponent - 23), 0.5};
    }
    default: {  // m x = 2^48 + miss, by search
      for (std::int64_t x = draws.of_width(24) | 1; x >> 24 == 0; x += 2) {
        const std::int64_t error = ((std::int64_t{1} << 48) % (2 * x)) - x;
        if (std::abs(error) < 256) return {std::ldexp(x, 2 * exponent - 23), -1};
      }
      return {};
    }
  }
}

// Rounding x = m^(1/y) to float moves x^y by only y 2^-24, relatively.
Power tiny_exponent_near_tie(std::string_view name, Draws& draws) {
  const auto steps = static_cast<double>(draws.up_to_width(10) | 1);
  const double log_m = std::log1p(draws.flip() ? steps * 0x1p-24 : -steps * 0x1p-25);
  const double y = nearest_exponent(name, log_m / draws.uniform(-87, 88));
  const double x = to_float(std::exp(log_m / y));
  const double miss = std::abs(y * std::log(x) - log_m);
  return miss < 0x1p-52 ? Power{x, y} : Power{};
}

// Tries 2^20 consecutive exponents, each for one multiplication, with results of any size.
Power searched_near_tie(std::string_view name, Draws& draws) {
  constexpr int kSide = 1 << 10;
  const bool is_integer = name == "pown";
  const double x = is_integer || draws.flip()
                       ? float_near(draws, 1, draws.up_to_width(is_integer ? 7 : 23))
                       : any_positive_float(draws);
  const double first = nearest_exponent(name, draws.uniform(-100, 100) / std::log2(x));
  if (!std::isnormal(first)) return {};
  const double step = is_integer ? 1 : std::ldexp(1, std::ilogb(first) - 23);

  std::array<double, kSide> ratios{};
  for (int i = 0; i < kSide; ++i) ratios[i] = std::pow(x, i * step);
  for (int row = 0; row < kSide; ++row) {
    const double y = first + row * kSide * step;
    const double power = std::pow(x, y);
    for (int i = 0; i < kSide; ++i) {
      // The 29 bits that float drops are within 2^8 of one half.
      const auto dropped = static_cast<std::uint32_t>(std::bit_cast<Bits>(power * ratios[i])) << 3;
      if (dropped - 0x7ffff800U < 0x1000U) return {x, y + i * step};
    }
  }
  return {};
}

}  // namespace

std::vector<Family> power_families(std::string_view name) {
  std::vector<Family> families;
  families.push_back(exact_and_ties(name));
  const auto add = [&](std::string family, std::string coverage, int size, auto construct) {
    families.push_back(
        drawn_family(std::move(family), std::move(coverage), size, [=](Draws& draws) {
          const Power power = construct(name, draws);
          return arguments(name, power, draws.flip());
        }));
  };
  add("algebraic-near-ties", "squares, square roots and reciprocals within 2^-15 ulp of a midpoint",
      1 << 12, algebraic_near_tie);
  if (name != "rootn") {
    add("base-near-one", "x within 2^20 ulp of 1, with results over the whole range", 1 << 20,
        base_near_one);
    add("near-limits", "results within 2% of 2^128, 2^-126, 2^-149 or 2^-150", 1 << 18,
        near_limits);
    add("searched-near-ties", "results of any size within 2^-20 ulp of a midpoint", 1 << 11,
        searched_near_tie);
  }
  if (name != "pown") {
    add("small-exponents", "any x to a power from 2^-31 to 1 in magnitude", 1 << 20,
        small_exponent);
    add("near-ties-near-one", "results within 2^-27 ulp of a midpoint next to 1", 1 << 17,
        tiny_exponent_near_tie);
  }
  return families;
}

}  // namespace lastbit
