#include "measure.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

#include "oracle/exact.hpp"

namespace lastbit::bounds {
namespace {

class Random {
 public:
  std::uint64_t bits() { return engine_(); }
  double uniform(double low, double high) {
    return low + (high - low) * (static_cast<double>(bits()) * 0x1p-64);
  }
  // Of either sign, with a uniform exponent.
  double spread(double low, double high) {
    const double magnitude =
        std::ldexp(uniform(1, 2), static_cast<int>(std::floor(uniform(low, high))));
    return bits() % 2 == 0 ? magnitude : -magnitude;
  }

 private:
  std::mt19937_64 engine_{1};
};

double searching_x(const Path& path, Random& random, int kind) {
  if (kind == 0) return random.uniform(path.low, path.high);
  if (kind == 1) return random.spread(-60, 60);
  if (kind == 2) return random.spread(-1075, 1024);
  const double k = kind == 3 ? random.uniform(-path.edges, path.edges)
                             : random.spread(-2, std::log2(path.edges));
  return path.edge(std::round(k)) * (1 + random.spread(-60, -4));
}

// A power's exponent is often so large that the result nears overflow.
Input with_second(const Path& path, Random& random, double x, int kind) {
  if (path.function->arity() == 1) return {x, 0};
  if (path.name.starts_with("atan2") || path.name == "hypot") {
    const double leg = kind == 0 ? random.spread(-1075, 1024) : random.spread(-8, 8);
    return {x * leg, leg};
  }
  const double y = [&] {
    if (kind == 0) return random.spread(-20, 62);
    return kind == 1 ? random.spread(0, 10) / std::log(std::abs(x)) : random.uniform(-10, 10);
  }();
  if (path.function->shape == Shape::WITH_INT)
    return {x, std::fmax(-0x1p31, std::fmin(std::round(y), 0x1p31 - 1))};
  return {x, x < 0 && random.bits() % 4 != 0 ? std::round(y) : y};
}

}  // namespace

std::vector<Input> everyday_inputs(const Path& path, int count) {
  Random random;
  std::vector<Input> inputs(count);
  for (auto& [x, y] : inputs) {
    x = random.uniform(path.low, path.high);
    y = random.uniform(-10, 10);
    if (path.function->shape == Shape::WITH_INT) y = y < 0 ? std::floor(y) : std::ceil(y);
  }
  return inputs;
}

std::vector<Input> searching_inputs(const Path& path, int count) {
  Random random;
  std::vector<Input> inputs;
  inputs.reserve(count);
  for (int i = 0; i < count; ++i) {
    inputs.push_back(with_second(path, random, searching_x(path, random, i % 7), i % 4));
  }
  return inputs;
}

Measurement measure(const Path& path, const std::vector<Input>& inputs, int steps) {
  Measurement found;
  const ExactFunction function(path.function->name);
  Real exact(192);
  // NaN where the path claims nothing.
  const auto share_at = [&](double x, double y) -> double {
    const Claim claim = path.estimate(x, y);
    const double rounded = path.rounded(x, y);
    // Below 2^-910 the bound may underflow, and the rounded result is all there is to check.
    const bool is_claim = std::isfinite(claim.high + claim.low + claim.error + claim.scale) &&
                          x >= path.least && x <= path.most && claim.scale != 0 &&
                          std::abs(claim.high) > 0x1p-910;
    if (!is_claim && std::isnan(rounded)) return NAN;

    function.truncate(exact.get(), x, y);
    const auto nearest = std::bit_cast<std::uint64_t>(mpfr_get_d(exact.get(), MPFR_RNDN));
    if (!std::isnan(rounded) && std::bit_cast<std::uint64_t>(rounded) != nearest) {
      found.misrounded.push_back({x, y});
    }
    if (!is_claim) return NAN;

    mpfr_div_d(exact.get(), exact.get(), claim.scale, MPFR_RNDN);
    mpfr_mul_2si(exact.get(), exact.get(), -claim.exponent, MPFR_RNDN);
    mpfr_setsign(exact.get(), exact.get(), std::signbit(claim.high + claim.low), MPFR_RNDN);
    mpfr_sub_d(exact.get(), exact.get(), claim.high, MPFR_RNDN);
    mpfr_sub_d(exact.get(), exact.get(), claim.low, MPFR_RNDN);
    const double error =
        std::abs(mpfr_get_d(exact.get(), MPFR_RNDN)) + 0x1p-53 * std::abs(claim.low);
    if (error == 0) return 0;
    return std::isnan(error) ? HUGE_VAL : error / std::abs(claim.error);
  };

  std::vector<testing::Peak> peaks;
  for (const auto [x, y] : inputs) {
    if (const double share = share_at(x, y); !std::isnan(share)) peaks.push_back({share, x, y});
  }
  found.measured = static_cast<int>(peaks.size());
  if (!peaks.empty()) found.worst = testing::climb({path.function, kF64}, peaks, steps, share_at);
  return found;
}

}  // namespace lastbit::bounds
