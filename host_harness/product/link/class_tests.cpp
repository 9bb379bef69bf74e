#include <fmt/ranges.h>

#include <array>
#include <string_view>
#include <vector>

#include "link/repairs.hpp"
#include "numeric/format.hpp"
#include "support/lines.hpp"

namespace lastbit {
namespace {

// The mask's bits are: signalling NaN, quiet NaN, then -infinity, -normal, -subnormal, -0 and their
// positive mirror images. `rank` counts from zero (0) to infinity (3).
constexpr std::string_view kClassTest = R"(
  %bits = bitcast {float} %p0 to {int}
  %magnitude = and {int} %bits, {all_but_sign}
  %is_zero = icmp eq {int} %magnitude, zeroinitializer
  %is_tiny = icmp ult {int} %magnitude, {min_normal}
  %is_finite = icmp ult {int} %magnitude, {infinity}
  %is_nan = icmp ugt {int} %magnitude, {infinity}
  %is_quiet = icmp uge {int} %magnitude, {quiet_nan}
  %is_negative = icmp slt {int} %bits, zeroinitializer
  %tiny = select {bool} %is_zero, {int} zeroinitializer, {int} {one}
  %finite = select {bool} %is_tiny, {int} %tiny, {int} {two}
  %rank = select {bool} %is_finite, {int} %finite, {int} {three}
  %below = sub {int} {five}, %rank
  %above = add {int} {six}, %rank
  %number = select {bool} %is_negative, {int} %below, {int} %above
  %nan = select {bool} %is_quiet, {int} {one}, {int} zeroinitializer
  %class = select {bool} %is_nan, {int} %nan, {int} %number
  %bit = shl {int} {one}, %class
  {spread_mask}
  %hit = and {int} %bit, %masks
  %result = icmp ne {int} %hit, zeroinitializer
  ret {bool} %result)";

}  // namespace

std::string class_test(std::string_view suffix) {
  const std::string lanes(suffix.starts_with('v') ? between(suffix, "v", "f") : "");
  const Format format = format_named(suffix.substr(suffix.find('f')));
  const std::string scalar = fmt::format("i{}", format.width);
  const auto type = [&](std::string_view element) {
    return lanes.empty() ? std::string(element) : fmt::format("<{} x {}>", lanes, element);
  };
  const auto constant = [&](Bits value) {
    if (lanes.empty()) return fmt::format("{}", value);
    const std::vector elements(std::stoul(lanes), fmt::format("{} {}", scalar, value));
    return fmt::format("<{}>", fmt::join(elements, ", "));
  };

  std::string conversion = format == kF64 ? "zext" : "trunc";
  if (format == kF32) conversion = "bitcast";
  std::string spread_mask =
      fmt::format("%{} = {} i32 %p1 to {}", lanes.empty() ? "masks" : "lane", conversion, scalar);
  if (!lanes.empty()) {
    spread_mask += fmt::format(
        "\n  %first = insertelement {0} undef, {1} %lane, i32 0"
        "\n  %masks = shufflevector {0} %first, {0} undef, {2} zeroinitializer",
        type(scalar), scalar, type("i32"));
  }

  constexpr std::array kNames{"half", "float", "double"};
  using fmt::literals::operator""_a;
  return fmt::format(fmt::runtime(kClassTest), "bool"_a = type("i1"), "int"_a = type(scalar),
                     "float"_a = type(kNames.at(format.width / 32)),
                     "all_but_sign"_a = constant(format.sign_bit() - 1),
                     "min_normal"_a = constant(format.min_normal()),
                     "infinity"_a = constant(format.infinity()),
                     "quiet_nan"_a = constant(format.quiet_nan()), "one"_a = constant(1),
                     "two"_a = constant(2), "three"_a = constant(3), "five"_a = constant(5),
                     "six"_a = constant(6), "spread_mask"_a = spread_mask);
}

}  // namespace lastbit
