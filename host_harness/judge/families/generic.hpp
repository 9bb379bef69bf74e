// The families that need no knowledge of a particular function.
#pragma once

#include "catalog/catalog.hpp"
#include "families/family.hpp"

namespace lastbit {

// Numbers a format's bit patterns in the order of their values, from -NaN up to +NaN.
constexpr Bits to_ordinal(const Format& format, Bits bits) {
  const Bits sign = format.sign_bit();
  return (bits & sign) != 0 ? sign - 1 - format.magnitude(bits) : sign | bits;
}

constexpr Bits from_ordinal(const Format& format, Bits ordinal) {
  const Bits sign = format.sign_bit();
  return (ordinal & sign) != 0 ? format.magnitude(ordinal) : sign | (sign - 1 - ordinal);
}

// How many random inputs a function gets in f64.
inline constexpr std::uint64_t kRandomDoubles = 10'000'000;

// Ordinals, both ends included.
struct Interval {
  Bits first;
  Bits last;
};

Interval whole_format(const Format& format);

// The target has at most 2^32 inputs.
bool is_enumerable(const Target& target);
constexpr bool is_enumerable(Interval interval) {
  return (interval.last - interval.first) >> 32 == 0;
}
Family all_inputs(const Target& target);

Family every_x_in(const Format& format, Interval interval);
// Random ones where the interval is not enumerable.
Family every_x_for(const Target& target, Interval interval, Bits y);
Family every_x_with_listed_n(const Format& format, Interval interval);

// Zeros, infinities, NaNs, the ends of each range, small integers and halves, with neighbours.
std::vector<Bits> special_values(const Format& format);
Family crossed_specials(const Target& target);
// An empty `ys` stands for `xs`, or for the special integers.
Family crossed_specials(const Target& target, const std::vector<Bits>& xs, std::vector<Bits> ys);

Family pairs_at_each_gap(const Format& format);
Family everyday_inputs(const Target& target, std::uint64_t size);
// Uniform over the ordinals; an int argument is spread over its magnitudes.
Family random_inputs(const Target& target, Interval interval, std::uint64_t size);

// One input at random from each of `size` equal stretches of the family.
Family sample_of(Family family, std::uint64_t size);

}  // namespace lastbit
