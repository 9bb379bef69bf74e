#include "oracle/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/fail.hpp"
#include "support/vectorised.hpp"

namespace lastbit {
namespace {

bool is_near_midpoint(double steps, double margin) {
  return std::abs(steps - std::nearbyint(steps)) > 0.5 - margin;
}

// Fills all but `nearest`, and returns how many estimates lie within `margin` ulp of a midpoint.
LASTBIT_VECTORISED std::size_t measure(Format format, Values estimates, double margin,
                                       Roundings& out) {
  const auto lowest = std::bit_cast<std::int64_t>(power_of_two(format.min_exponent()));
  const auto highest = std::bit_cast<std::int64_t>(power_of_two(format.max_exponent()));
  const std::int64_t to_last_place = std::int64_t{format.fraction_bits()} << kF64.fraction_bits();
  std::size_t undecided = 0;
  for (std::size_t i = 0; i < estimates.size(); ++i) {
    const auto binade =
        static_cast<std::int64_t>(std::bit_cast<Bits>(estimates[i]) & kF64.infinity());
    const auto ulp =
        std::bit_cast<double>(std::min(std::max(binade, lowest), highest) - to_last_place);
    const double steps = estimates[i] / ulp;
    out.ulp[i] = ulp;
    out.high[i] = steps;
    out.low[i] = 0;
    undecided += is_near_midpoint(steps, margin) ? 1 : 0;
  }
  return undecided;
}

}  // namespace

Oracle::Oracle(Options options) : options_(std::move(options)), exact_(options_.name) {}

double Oracle::margin_in_ulp() const {
  return filter_margin(format()) * power_of_two(format().precision);
}

double Oracle::decode_second(Bits y) const {
  return second_is_int() ? to_int(y) : format().decode(y);
}

Rounding Oracle::round_exactly(Bits x, Bits y) const {
  return exact_.round(format().decode(x), decode_second(y), format());
}

std::string Oracle::exact_decimal(Bits x, Bits y) const {
  return exact_.to_decimal(format().decode(x), decode_second(y));
}

std::optional<Rounding> Oracle::round_by_wide_filter(Bits x, Bits y) const {
  const auto first = std::bit_cast<double>(x);
  const double second = second_is_int() ? to_int(y) : std::bit_cast<double>(y);
  if (first == 0 || !std::isfinite(first) || !std::isfinite(second)) return {};
  const long double estimate = options_.wide_filter(first, second);
  if (std::isnan(estimate)) return {};

  const auto nearest = static_cast<double>(estimate);
  const auto bits = std::bit_cast<Bits>(nearest);
  const Bits truncated = kF64.magnitude(bits) - (std::abs(estimate) < std::abs(nearest) ? 1 : 0);
  const Bits binade = std::clamp(truncated & kF64.infinity(), kF64.min_normal(),
                                 kF64.infinity() - kF64.min_normal());
  const double ulp = std::bit_cast<double>(binade) * 0x1p-52;
  const long double steps = estimate / ulp;
  if (std::isinf(nearest)) {
    if (std::abs(steps) < 0x1p53L) return {};
    return {{.nearest = bits, .ulp = ulp, .high = static_cast<double>(steps), .low = 0}};
  }
  const double whole = nearest / ulp;
  const auto rest = static_cast<double>(steps - whole);
  if (std::abs(rest) >= 0.5 - kWideFilterMargin * (std::abs(whole) + 1)) return {};
  return {{.nearest = bits, .ulp = ulp, .high = whole, .low = rest}};
}

std::size_t Oracle::round(std::span<const Bits> x, std::span<const Bits> y, Roundings& out) const {
  const std::size_t count = x.size();
  const auto second_at = [&](std::size_t i) { return y.empty() ? 0 : y[i]; };
  if (options_.filter == nullptr) {
    std::size_t asked = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const auto decided = has_filter() ? round_by_wide_filter(x[i], second_at(i)) : std::nullopt;
      out.set(i, decided ? *decided : round_exactly(x[i], second_at(i)));
      asked += decided ? 0 : 1;
    }
    return asked;
  }

  alignas(64) Chunk<double> first;
  alignas(64) Chunk<double> second;
  alignas(64) Chunk<double> estimates;
  format().decode(x, first);
  if (second_is_int()) {
    std::ranges::transform(y, second.begin(), to_int);
  } else {
    format().decode(y, second);
  }
  options_.filter({first.data(), count}, {second.data(), y.size()}, {estimates.data(), count});
  format().encode({estimates.data(), count}, out.nearest);

  const double margin = margin_in_ulp();
  const std::size_t undecided = measure(format(), {estimates.data(), count}, margin, out);
  for (std::size_t i = 0; undecided != 0 && i < count; ++i) {
    if (is_near_midpoint(out.high[i], margin)) out.set(i, round_exactly(x[i], second_at(i)));
  }
  return undecided;
}

void Oracle::audit(Bits x, Bits y, const Roundings& out, std::size_t i) const {
  const Rounding exact = round_exactly(x, y);
  // In units of the exact value's ulp, which keeps f64 in range.
  const double scale = out.ulp[i] / exact.ulp;
  const double miss = (out.high[i] * scale - exact.high) + (out.low[i] * scale - exact.low);
  const double size = std::abs(exact.high + exact.low);
  // Far beyond the format's range only the rounded result matters. The last term is the rounding
  // error of `low`.
  if (out.nearest[i] != exact.nearest ||
      (size < 0x1p53 && !(std::abs(miss) <= filter_margin(format()) * size + 0x1p-52))) {
    fail(
        "the filter failed its audit: for {} at {}, {:a} it gave {}, {:.3g} ulp from MPFR's value, "
        "which rounds to {}. Rerun with "
        "--oracle mpfr, and report this with your SLEEF and C library versions.",
        options_.name, format().to_hex_float(x), decode_second(y),
        format().to_hex_float(out.nearest[i]), miss, format().to_hex_float(exact.nearest));
  }
}

Oracle make_oracle(const std::string& name, const Format& format, bool second_is_int,
                   bool use_filter) {
  return Oracle({.name = name,
                 .format = format,
                 .second_is_int = second_is_int,
                 .filter = use_filter && format != kF64 ? find_estimate(name) : nullptr,
                 .wide_filter = use_filter && format == kF64 ? find_wide_estimate(name) : nullptr});
}

}  // namespace lastbit
