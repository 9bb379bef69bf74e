#include "families/generic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "support/vectorised.hpp"

namespace lastbit {
namespace {

__extension__ using Wide = unsigned __int128;

LASTBIT_VECTORISED void split_numbers(int width, std::uint64_t first, std::span<Bits> x,
                                      std::span<Bits> y) {
  for (std::size_t i = 0; i < x.size(); ++i) {
    x[i] = (first + i) & ((Bits{1} << width) - 1);
    y[i] = (first + i) >> width;
  }
}

// As in "[0x1p+0, 0x1p+1]".
std::string ends_of(const Format& format, Interval interval) {
  return fmt::format("[{}, {}]", format.to_hex_float(from_ordinal(format, interval.first)),
                     format.to_hex_float(from_ordinal(format, interval.last)));
}

std::string describe(const Format& format, Interval interval) {
  return interval.first == 0 ? "every x" : "every x in " + ends_of(format, interval);
}

// The integers up to `small` in magnitude, and each int that is within 1 of a power of two.
std::vector<Bits> listed_integers(int small) {
  std::set<std::int64_t> all;
  for (int n = -small; n <= small; ++n) all.insert(n);
  for (std::int64_t power = 1; power <= std::int64_t{1} << 31; power *= 2) {
    all.insert({power - 1, power, power + 1, -power - 1, -power, -power + 1});
  }
  std::vector<Bits> words;
  for (const std::int64_t n : all) {
    if (std::in_range<std::int32_t>(n)) words.push_back(from_int(static_cast<std::int32_t>(n)));
  }
  return words;
}

Bits random_in(const Format& format, Interval interval, std::uint64_t word) {
  const Wide size = Wide{interval.last - interval.first} + 1;
  return from_ordinal(format, interval.first + static_cast<Bits>((size * word) >> 64));
}

double random_between(double low, double high, std::uint64_t word) {
  return low + (high - low) * (static_cast<double>(word >> 11) * 0x1p-53);
}

}  // namespace

Interval whole_format(const Format& format) { return {0, 2 * format.sign_bit() - 1}; }

bool is_enumerable(const Target& target) {
  return !target.takes_int() && target.format.width * target.function->arity() <= 32;
}

Family all_inputs(const Target& target) {
  const int width = target.format.width;
  const int bits = width * target.function->arity();
  return {"all", fmt::format("all 2^{} {}", bits, bits == width ? "inputs" : "pairs"),
          std::uint64_t{1} << bits,
          [width](std::uint64_t first, std::span<Bits> x, std::span<Bits> y) {
            split_numbers(width, first, x, y);
          }};
}

Family every_x_in(const Format& format, Interval interval) {
  return indexed_family(
      "range", describe(format, interval), interval.last - interval.first + 1,
      [=](std::uint64_t i) { return Input{from_ordinal(format, interval.first + i)}; });
}

Family every_x_for(const Target& target, Interval interval, Bits y) {
  const Format format = target.format;
  const std::string second =
      target.takes_int() ? fmt::format("n = {}", to_int(y)) : "y = " + format.to_hex_float(y);
  if (!is_enumerable(interval)) {
    return indexed_family(
        "fixed-y", "a sample of: " + describe(format, interval) + " for " + second, kRandomDoubles,
        [=](std::uint64_t i) { return Input{random_in(format, interval, random_word(i)), y}; });
  }
  return indexed_family(
      "fixed-y", describe(format, interval) + " for " + second, interval.last - interval.first + 1,
      [=](std::uint64_t i) { return Input{from_ordinal(format, interval.first + i), y}; });
}

Family every_x_with_listed_n(const Format& format, Interval interval) {
  const std::vector<Bits> integers = listed_integers(1024);
  const std::uint64_t count = interval.last - interval.first + 1;
  return indexed_family(
      "listed-n", describe(format, interval) + " for |n| <= 1024 and each n within 1 of +-2^k",
      count * integers.size(), [=](std::uint64_t i) {
        return Input{from_ordinal(format, interval.first + i % count), integers[i / count]};
      });
}

std::vector<Bits> special_values(const Format& format) {
  std::set<Bits> centres{1, format.min_normal(), format.infinity(), format.quiet_nan()};
  for (const double value : {0.25, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 10.0}) {
    centres.insert(format.encode(value));
  }
  // Where halves and odd integers end, and where squares underflow and overflow.
  for (const int exponent : {format.fraction_bits(), format.precision, format.min_exponent() / 2,
                             (format.max_exponent() + 1) / 2, format.max_exponent()}) {
    centres.insert(format.encode(power_of_two(exponent)));
  }
  std::set<Bits> values;
  for (const Bits centre : centres) {
    for (const Bits value : {centre - 1, centre, centre + 1}) {
      values.insert({value, value | format.sign_bit()});
    }
  }
  return {values.begin(), values.end()};
}

Family crossed_specials(const Target& target, const std::vector<Bits>& xs, std::vector<Bits> ys) {
  const bool has_y = target.has_y();
  if (ys.empty()) ys = target.takes_int() ? listed_integers(10) : xs;
  if (!has_y) ys = {0};
  return indexed_family("specials",
                        fmt::format("{} special values{}", xs.size(),
                                    has_y ? fmt::format(" crossed with {}", ys.size()) : ""),
                        xs.size() * ys.size(), [=](std::uint64_t i) {
                          return Input{xs[i % xs.size()], ys[i / xs.size()]};
                        });
}

Family crossed_specials(const Target& target) {
  return crossed_specials(target, special_values(target.format), {});
}

Family pairs_at_each_gap(const Format& format) {
  const int lowest = format.min_exponent() - format.fraction_bits();
  const int widest = format.max_exponent() - lowest;
  const std::uint64_t each = format == kF64 ? 1 << 9 : 1 << 15;
  return indexed_family(
      "exponent-gaps",
      fmt::format("{} random pairs at each exponent gap from -{} to {}", each, widest, widest),
      each * (2 * widest + 1), [=](std::uint64_t i) {
        const int gap = static_cast<int>(i / each) - widest;
        const int smaller =
            lowest + static_cast<int>(random_word(i) % (widest - std::abs(gap) + 1));
        const auto value = [&](int exponent, std::uint64_t word) {
          const int kept = std::min(format.fraction_bits(), exponent - lowest);
          const Bits significand = (Bits{1} << kept) | (word & ((Bits{1} << kept) - 1));
          return format.encode(std::ldexp(static_cast<double>(significand), exponent - kept)) |
                 (word >> 63) * format.sign_bit();
        };
        return Input{value(smaller + std::max(gap, 0), random_word(i, 1)),
                     value(smaller + std::max(-gap, 0), random_word(i, 2))};
      });
}

Family everyday_inputs(const Target& target, std::uint64_t size) {
  const Function& function = *target.function;
  return indexed_family(
      "everyday",
      fmt::format("random, uniform in [{}, {}]{}", function.low, function.high,
                  function.arity() == 2 ? " and [-10, 10]" : ""),
      size, [target](std::uint64_t i) {
        const double x =
            random_between(target.function->low, target.function->high, random_word(i));
        const double y = random_between(-10, 10, random_word(i, 1));
        return Input{target.format.encode(x),
                     target.takes_int() ? from_int(static_cast<std::int32_t>(std::lround(y)))
                                        : target.format.encode(y)};
      });
}

Family random_inputs(const Target& target, Interval interval, std::uint64_t size) {
  const Format format = target.format;
  const std::string where = interval.first == 0 ? "all bit patterns" : ends_of(format, interval);
  return indexed_family("random", "random, over " + where, size, [=](std::uint64_t i) {
    const std::uint64_t word = random_word(i, 1);
    return Input{random_in(format, interval, random_word(i)),
                 target.takes_int() ? from_int(to_int(word) >> (word >> 59))
                                    : random_in(format, interval, word)};
  });
}

Family sample_of(Family family, std::uint64_t size) {
  if (size >= family.size) return family;
  const auto start = [whole = family.size, size](std::uint64_t stretch) {
    return static_cast<std::uint64_t>(Wide{stretch} * whole / size);
  };
  return indexed_family(family.name, "a sample of: " + family.coverage, size, [=](std::uint64_t i) {
    return family.at(start(i) + random_word(i, 7) % (start(i + 1) - start(i)));
  });
}

}  // namespace lastbit
