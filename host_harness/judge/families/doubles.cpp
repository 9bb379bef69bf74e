#include "families/doubles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <numbers>

#include "families/draws.hpp"
#include "families/hard.hpp"
#include "families/modular.hpp"
#include "families/near_tie.hpp"
#include "families/thresholds.hpp"

namespace lastbit {
namespace {

using Wide = __uint128_t;
using Attempt = std::optional<Input>;

constexpr std::string_view kPowers = "pow powr pown";
constexpr int kLeastExponent = kF64.min_exponent() - kF64.fraction_bits();

// What the constructions know of a function.
struct Subject {
  Target target;
  std::string name;
  ExactFunction exact;
  Family everyday;
  // Its thresholds and zeros, and a few values where methods tend to change.
  std::vector<Bits> landmarks;

  [[nodiscard]] bool is_one_of(std::string_view names) const {
    return (" " + std::string(names) + " ").find(" " + name + " ") != std::string::npos;
  }
};

Bits bits_of(double value) { return kF64.encode(value); }

// Of either sign, with an exponent in that range. It is rounded if it is subnormal.
double any_between(Draws& draws, int lowest, int highest) {
  const auto significand = static_cast<double>(draws.of_width(kF64.precision));
  const int exponent = draws.between(lowest, highest);
  return std::ldexp(significand, exponent - kF64.fraction_bits()) * draws.sign();
}

double any_finite(Draws& draws) { return any_between(draws, kLeastExponent, kF64.max_exponent()); }

// Within 8 steps of the centre half of the time, else up to 2^48 away.
Bits around(Draws& draws, double centre) {
  const int width = draws.flip() ? 3 : 48;
  const std::int64_t steps = draws.up_to_width(width) - 1;
  return from_ordinal(kF64, to_ordinal(kF64, bits_of(centre)) + steps * draws.sign());
}

// Good to four digits, and unlike the C library's the same everywhere.
double rough_log2(double x) {
  const int exponent = std::ilogb(x * std::numbers::sqrt2);
  const double near_one = std::ldexp(x, -exponent);
  const double z = (near_one - 1) / (near_one + 1);
  return exponent + 2 * std::numbers::log2e * z * (1 + z * z * (1.0 / 3 + z * z / 5));
}

// The arguments for x^y, with x > 0, or for its negative where the function takes that.
Attempt power_input(const Subject& subject, Draws& draws, double x, double y) {
  if (!(x > 0) || std::isinf(x) || !std::isfinite(y)) return {};
  if (!subject.target.has_y()) return Input{bits_of(subject.name == "cbrt" ? x * draws.sign() : x)};
  const double whole = std::rint(subject.name == "rootn" ? 1 / y : y);
  const bool may_negate = subject.name == "rootn"
                              ? std::fmod(whole, 2) != 0
                              : subject.name == "pown" || (subject.name == "pow" && whole == y);
  const Bits first = bits_of(may_negate ? x * draws.sign() : x);
  if (!subject.target.takes_int()) return Input{first, bits_of(y)};
  if (whole == 0 || std::abs(whole) > std::numeric_limits<std::int32_t>::max()) return {};
  return Input{first, from_int(static_cast<std::int32_t>(whole))};
}

// x is of any size or near 1, and y takes the result anywhere from underflow to overflow.
Attempt power_in_range(const Subject& subject, Draws& draws) {
  const int choice = draws.between(0, 2);
  double x = choice == 0 ? any_finite(draws) : any_between(draws, -4, 3);
  if (choice == 1) x = kF64.decode(around(draws, 1));
  x = std::abs(x);
  if (x == 0 || x > 0x1p1023) return {};
  const double binade = draws.flip() ? draws.uniform(-1080, 1030) : any_between(draws, -60, 9);
  const double y = binade / rough_log2(x);
  return power_input(subject, draws, x, draws.below(4) == 0 ? std::rint(y) : y);
}

// Inputs of every size at which the function is neither constant nor linear.
Attempt at_any_scale(const Subject& subject, Draws& draws) {
  if (!subject.target.has_y()) {
    const int lowest = draws.flip() ? -60 : -8;
    return Input{bits_of(any_between(draws, lowest, draws.below(4) == 0 ? 60 : 9))};
  }
  if (subject.is_one_of(kPowers)) return power_in_range(subject, draws);
  const double x = any_finite(draws);
  if (subject.name == "rootn") {
    const auto n = static_cast<double>(draws.signed_up_to_width(draws.flip() ? 6 : 31));
    return power_input(subject, draws, std::abs(x), 1 / n);
  }
  if (subject.target.takes_int()) return Input{bits_of(x), from_int(draws.between(-60, 60))};
  const int widest = draws.flip() ? 6 : 60;
  return Input{bits_of(x), bits_of(x * any_between(draws, -widest, widest))};
}

Input everyday_input(const Subject& subject, Draws& draws) {
  return subject.everyday.at(draws.below(subject.everyday.size));
}

Attempt near_landmark(const Subject& subject, Draws& draws) {
  const Bits landmark = subject.landmarks[draws.below(subject.landmarks.size())];
  const Bits x = around(draws, kF64.decode(landmark));
  return Input{x, subject.target.has_y() ? everyday_input(subject, draws).y : 0};
}

// The edges of tables and of polynomials' intervals are among these.
Attempt near_short_number(const Subject& /*subject*/, Draws& draws) {
  const auto significand = static_cast<double>(draws.signed_up_to_width(12));
  return Input{around(draws, std::ldexp(significand, draws.between(-16, 2)))};
}

Attempt near_quarter(const Subject& /*subject*/, Draws& draws) {
  const int width = draws.flip() ? 10 : 55;
  return Input{around(draws, static_cast<double>(draws.signed_up_to_width(width)) / 4)};
}

Attempt near_pole_of_gamma(const Subject& /*subject*/, Draws& draws) {
  const std::int64_t n = draws.flip() ? draws.between(0, 200) : draws.up_to_width(52);
  return Input{around(draws, -static_cast<double>(n))};
}

Attempt near_multiple_of_half_pi(const Subject& /*subject*/, Draws& draws) {
  Real multiple(128);
  mpfr_const_pi(multiple.get(), MPFR_RNDN);
  mpfr_mul_si(multiple.get(), multiple.get(), draws.signed_up_to_width(52), MPFR_RNDN);
  return Input{around(draws, mpfr_get_d(multiple.get(), MPFR_RNDN) / 2)};
}

// q 2^e is close to a multiple of pi/2 when q is the denominator of a convergent of 2^(e+1) / pi,
// and closest for the last that has 53 bits.
Attempt closest_to_multiple_of_half_pi(const Subject& /*subject*/, Draws& draws) {
  const int exponent = draws.between(-52, kF64.max_exponent() - kF64.fraction_bits());
  Real value(exponent + 256);
  mpfr_const_pi(value.get(), MPFR_RNDN);
  mpfr_ui_div(value.get(), 2, value.get(), MPFR_RNDN);
  mpfr_mul_2si(value.get(), value.get(), exponent, MPFR_RNDN);
  Wide rest = 0;  // The fraction, in units of 2^-128.
  for (int word = 0; word < 2; ++word) {
    mpfr_frac(value.get(), value.get(), MPFR_RNDN);
    mpfr_mul_2si(value.get(), value.get(), 64, MPFR_RNDN);
    rest = rest << 64 | mpfr_get_ui(value.get(), MPFR_RNDZ);
  }
  Wide older_rest = ~Wide{0};
  Wide older = 0;
  Wide last = 1;
  while (rest != 0 && (older + older_rest / rest * last) >> kF64.precision == 0) {
    older = std::exchange(last, older + older_rest / rest * last);
    older_rest = std::exchange(rest, older_rest % rest);
  }
  const Wide of_last = draws.up_to_width(3) - 1;
  const Wide q = draws.flip() ? last : of_last * last + draws.between(1, 3) * older;
  if (q == 0 || q >> kF64.precision != 0) return {};
  return Input{bits_of(std::ldexp(static_cast<double>(q), exponent) * draws.sign())};
}

Attempt near_tie(const Subject& subject, Draws& draws) {
  const int choice = draws.between(0, 7);
  Attempt start = choice < 3 ? everyday_input(subject, draws) : at_any_scale(subject, draws);
  if (choice == 6) start = near_landmark(subject, draws);
  if (!start) return {};
  if (choice == 7) start->x = bits_of(any_finite(draws));
  if (!subject.target.has_y()) start->y = 0;
  const double y = subject.target.takes_int() ? to_int(start->y) : kF64.decode(start->y);
  const std::optional<Bits> x = near_tie_from(subject.exact, start->x, y);
  return x ? Attempt({*x, start->y}) : std::nullopt;
}

// 2^54 if the power is no smaller.
std::int64_t bounded_power(std::int64_t base, int n) {
  Wide power = 1;
  for (int i = 0; i < n; ++i) power = std::min(power * base, Wide{1} << 54);
  return static_cast<std::int64_t>(power);
}

// x = (r 2^e)^d and y = n / d, where r is odd and r^n has at most 54 bits.
Attempt exact_power(const Subject& subject, Draws& draws) {
  int n = 1;
  int d = subject.name == "cbrt" ? 3 : 2;
  if (subject.name == "rootn") d = 1 + static_cast<int>(draws.up_to_width(6));
  if (subject.is_one_of(kPowers)) {
    n = static_cast<int>(draws.up_to_width(6));
    d = subject.name == "pown" || draws.flip() ? 1 : 1 << draws.between(1, 5);
  }
  const int most = std::max(n, d);
  const int width = 53 / most + 1;
  const std::int64_t r = (draws.flip() ? draws.of_width(width) : draws.up_to_width(width)) | 1;
  if (bounded_power(r, d) >> 53 != 0 || bounded_power(r, n) >> 54 != 0) return {};
  const int scale = d * draws.between(-1130 / most, 1024 / most);
  const auto significand = static_cast<double>(bounded_power(r, d));
  if (scale < kLeastExponent) return {};
  const int sign = r == 1 ? draws.sign() : 1;
  return power_input(subject, draws, std::ldexp(significand, scale), 1.0 * sign * n / d);
}

// A square or a square root, where an integer's square misses what a midpoint m needs by little.
Attempt algebraic_near_tie(const Subject& subject, Draws& draws) {
  const bool is_square = subject.name == "pown" || (subject.is_one_of(kPowers) && draws.flip());
  const std::int64_t miss = 8 * draws.signed_up_to_width(12) + 1;
  const int bits = is_square ? 53 : 54;
  const std::int64_t top = std::int64_t{1} << (bits - 1);
  const std::int64_t low = modular_sqrt(is_square ? top + miss : miss, bits);
  const std::int64_t root = draws.flip() ? 2 * top - low : top + low;
  const int exponent = draws.between(-500, 450);
  const Wide square = static_cast<Wide>(root) * root;
  if (is_square) {  // x^2 = m 2^52 + miss
    if (square >> 105 == 0) return {};
    return power_input(subject, draws, std::ldexp(root, exponent), 2);
  }
  const auto x = static_cast<std::int64_t>((square - miss) >> 54);  // m^2 = x 2^54 + miss
  if (!fits_precision(x, kF64.precision)) return {};
  return power_input(subject, draws, std::ldexp(x, 2 * exponent), 0.5);
}

// The result is near overflow, the least normal number, the least subnormal or half of that.
Attempt near_limit(const Subject& subject, Draws& draws) {
  constexpr std::array kLimits{1024, kF64.min_exponent(), kLeastExponent, kLeastExponent - 1};
  const int limit = kLimits.at(draws.below(kLimits.size()));
  if (!subject.is_one_of(kPowers)) {
    const double y = limit > 0 ? any_between(draws, -900, -2) : any_between(draws, 60, 900);
    const double factor = subject.name == "atan2pi" ? std::numbers::pi : 1;
    return Input{around(draws, std::ldexp(y * factor, limit)), bits_of(y)};
  }
  const double y = subject.name == "pown" || draws.flip()
                       ? static_cast<double>(draws.signed_up_to_width(draws.flip() ? 11 : 31))
                       : any_between(draws, 0, 60);
  Real x(128);
  mpfr_set_si(x.get(), limit, MPFR_RNDN);
  mpfr_div_d(x.get(), x.get(), y, MPFR_RNDN);
  mpfr_exp2(x.get(), x.get(), MPFR_RNDN);
  const double moved = kF64.decode(bits_of(mpfr_get_d(x.get(), MPFR_RNDN)) + draws.between(-2, 2));
  return power_input(subject, draws, moved, y);
}

struct Recipe {
  std::string_view functions;  // Names, "all", or "unary" for all of one argument.
  std::string_view name;
  std::string_view coverage;
  std::uint64_t size;
  Attempt (*attempt)(const Subject&, Draws&);
};

constexpr std::array kRecipes{
    Recipe{"all", "landmarks", "x near +-1/2, +-1, +-2, and the function's thresholds and zeros",
           1 << 17, near_landmark},
    Recipe{"unary", "near-short-numbers", "x near numbers of at most 12 bits", 1 << 17,
           near_short_number},
    Recipe{"sin cos tan", "near-half-pi", "x near multiples of pi/2 up to 2^52", 1 << 17,
           near_multiple_of_half_pi},
    Recipe{"sin cos tan", "closest-to-half-pi",
           "x of any size, among the closest of that size to a multiple of pi/2", 1 << 15,
           closest_to_multiple_of_half_pi},
    Recipe{"sinpi cospi tanpi", "near-quarters", "x near multiples of 1/4 up to 2^53", 1 << 17,
           near_quarter},
    Recipe{"tgamma lgamma", "near-poles", "x near zero and the negative integers", 1 << 17,
           near_pole_of_gamma},
    Recipe{"sqrt cbrt pow powr pown rootn", "exact-and-ties",
           "powers that have at most 54 bits, subnormal ones too", 1 << 16, exact_power},
    Recipe{"sqrt pow powr pown rootn", "algebraic-near-ties",
           "squares or square roots within 2^-37 ulp of a midpoint", 1 << 14, algebraic_near_tie},
    Recipe{"pow powr pown atan2 atan2pi divide", "near-limits",
           "x near where the result, or the quotient, is 2^1024, 2^-1022, 2^-1074 or 2^-1075",
           1 << 16, near_limit},
    Recipe{"all", "searched-near-ties",
           "results within 2^-16 ulp of a midpoint, by inverting it or by continued fractions",
           1 << 15, near_tie},
};

// Each binade's two least inputs, its greatest, and random ones.
Family every_binade(const std::shared_ptr<const Subject>& subject) {
  constexpr std::uint64_t kEach = 32;
  constexpr std::uint64_t kBinades = kF64.max_exponent() - kLeastExponent + 1;
  return indexed_family(
      "binades", "the ends of every binade of x, and random inputs in it", 2 * kEach * kBinades,
      [subject](std::uint64_t i) {
        Draws draws(i);
        const int exponent = kLeastExponent + static_cast<int>(i / (2 * kEach));
        const Bits least = bits_of(std::ldexp(1, exponent));
        const Bits count = std::min(least, kF64.min_normal());
        const std::array offsets{Bits{0}, 1 % count, count - 1, draws.below(count)};
        const Bits x = least + offsets.at(std::min<std::size_t>(i / 2 % kEach, 3));
        return Input{x | (i % 2) * kF64.sign_bit(),
                     subject->target.has_y() ? everyday_input(*subject, draws).y : 0};
      });
}

// With the powers of two, these hold every exact or midpoint case of the transcendental functions.
Family round_numbers() {
  std::vector<Input> inputs;
  for (int quarters = -4400; quarters <= 4400; ++quarters)
    inputs.push_back({bits_of(quarters / 4.0)});
  double power = 1000;
  for (int n = 4; n <= 22; ++n) inputs.push_back({bits_of(power *= 10)});
  return listed_family("round-numbers", "the multiples of 1/4 up to 1100, and the powers of ten",
                       std::move(inputs));
}

std::shared_ptr<const Subject> subject_of(const Target& target) {
  const std::string name = target.reference() == "gamma_sign" ? "lgamma" : target.reference();
  std::vector<Bits> landmarks = thresholds_of(target);
  for (const double x : {0.5, 1.0, 2.0})
    landmarks.insert(landmarks.end(), {bits_of(x), bits_of(-x)});
  if (name == "lgamma")
    std::ranges::copy(negative_zeros_of_lgamma(), std::back_inserter(landmarks));
  return std::make_shared<const Subject>(Subject{target, name, ExactFunction(name),
                                                 everyday_inputs(target, std::uint64_t{1} << 40),
                                                 std::move(landmarks)});
}

}  // namespace

std::vector<Family> double_families(const Target& target, std::uint64_t random_count) {
  const std::shared_ptr<const Subject> subject = subject_of(target);
  const std::uint64_t share = random_count / 10 * 3;
  std::vector<Family> families{
      special_inputs(target, whole_format(kF64)), everyday_inputs(target, random_count - 2 * share),
      drawn_family("every-scale", "random, of all the sizes over which the result varies", share,
                   [subject](Draws& draws) { return at_any_scale(*subject, draws); }),
      random_inputs(target, whole_format(kF64), share), every_binade(subject)};
  const auto add = [&](std::vector<Family> more) {
    std::ranges::move(more, std::back_inserter(families));
  };
  if (!subject->target.has_y()) add({round_numbers()});
  if (subject->is_one_of("hypot atan2 atan2pi divide")) add({pairs_at_each_gap(kF64)});
  if (subject->name == "hypot") add(hypot_families(kF64));
  // A tiny quotient is its own arctangent, but for the side of a tie that it falls on.
  if (subject->is_one_of("atan2 divide")) add(divide_families(kF64));

  for (const Recipe& recipe : kRecipes) {
    const bool is_general =
        recipe.functions == "all" || (recipe.functions == "unary" && !target.has_y());
    if (!is_general && !subject->is_one_of(recipe.functions)) continue;
    add({drawn_family(
        std::string(recipe.name), std::string(recipe.coverage), recipe.size,
        [subject, recipe](Draws& draws) { return recipe.attempt(*subject, draws); })});
  }
  return families;
}

}  // namespace lastbit
