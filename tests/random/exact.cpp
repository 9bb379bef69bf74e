#include "exact.hpp"

// MPFR declares its intmax_t functions only after <cstdint>, which the header above includes.
#include <mpfr.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>

namespace lastbit::reference {
namespace {

using Real = long double;
using Function = std::function<Real(Real)>;

// Hundredths, and the tails down to a class that expects 20 of a million draws.
std::vector<double> levels() {
  std::vector<double> all{2e-5, 1e-4, 1e-3};
  for (int k = 1; k < 100; ++k) all.push_back(k / 100.0);
  all.insert(all.end(), {1 - 1e-3, 1 - 1e-4, 1 - 2e-5});
  return all;
}

// The mass before each cell and after the last, from each cell's logarithm up to a constant.
std::vector<Real> accumulate(const std::vector<Real>& logarithms) {
  const Real peak = std::ranges::max(logarithms);
  std::vector<Real> sums{0};
  for (const Real logarithm : logarithms)
    sums.push_back(sums.back() + std::exp(static_cast<double>(logarithm - peak)));
  for (Real& sum : sums) sum /= sums.back();
  return sums;
}

std::size_t cell_at(const std::vector<Real>& sums, double level) {
  return std::ranges::lower_bound(sums, level) - sums.begin();
}

template <typename T>
void add(Quantiles<T>& quantiles, T value, double mass) {
  const double before = quantiles.mass.empty() ? 0 : quantiles.mass.back();
  if (mass - before < 1e-5 || 1 - mass < 1e-5) return;
  quantiles.values.push_back(value);
  quantiles.mass.push_back(mass);
}

// A draw is value_of(y), where y has this density and all but 1e-12 of its mass in [low, high].
struct Variable {
  Real low, high;
  Function log_density, value_of, inverse;
};

template <typename T>
Quantiles<double> tabulate_as(const Variable& y) {
  constexpr int kCells = 1 << 17;
  const Real step = (y.high - y.low) / kCells;
  std::vector<Real> logarithms(kCells);
  for (int k = 0; k < kCells; ++k) logarithms[k] = y.log_density(y.low + (k + 0.5L) * step);
  const std::vector<Real> sums = accumulate(logarithms);

  Quantiles<double> quantiles;
  for (const double level : levels()) {
    T value = y.value_of(y.low + static_cast<Real>(cell_at(sums, level)) * step);
    // Subnormals may be flushed.
    if (std::abs(value) < std::numeric_limits<T>::min()) value = std::numeric_limits<T>::min();
    if (value == 1) value = std::nextafter(value, T{0});
    const Real midpoint =
        (Real{value} + std::nextafter(value, std::numeric_limits<T>::infinity())) / 2;
    const Real place = std::clamp<Real>((y.inverse(midpoint) - y.low) / step, 0, kCells - 1e-6L);
    const auto cell = static_cast<std::size_t>(place);
    add<double>(quantiles, value,
                static_cast<double>(std::lerp(sums[cell], sums[cell + 1], place - cell)));
  }
  return quantiles;
}

Quantiles<double> tabulate(const Variable& y, bool is_double) {
  return is_double ? tabulate_as<double>(y) : tabulate_as<float>(y);
}

// How far the logarithm of a gamma variate over alpha reaches, down and up.
Real reach_down(Real alpha) { return 30 / alpha + 8 / std::sqrt(alpha); }
Real reach_up(Real alpha) { return std::log1p(reach_down(alpha)); }

// Adds log(base^k / k!).
void add_term(mpfr_ptr sum, std::int64_t k, mpfr_srcptr log_base) {
  MPFR_DECL_INIT(term, 128);
  mpfr_set_sj(term, k, MPFR_RNDN);
  mpfr_fma(sum, term, log_base, sum, MPFR_RNDN);
  mpfr_add_ui(term, term, 1, MPFR_RNDN);
  mpfr_lngamma(term, term, MPFR_RNDN);
  mpfr_sub(sum, sum, term, MPFR_RNDN);
}

// `log_mass` adds a count's logarithm, up to a constant. A cell of a wide distribution holds an odd
// number of counts, and is taken to be as high as its middle one.
Quantiles<std::int64_t> tabulate_counts(
    Real mean, Real variance, std::int64_t last,
    const std::function<void(mpfr_ptr, std::int64_t)>& log_mass) {
  const Real reach = 7 * std::sqrt(variance) + 20;
  const auto low = static_cast<std::int64_t>(std::max<Real>(mean - reach, 0));
  const auto high = static_cast<std::int64_t>(std::min<Real>(mean + reach, last));
  const std::int64_t width = (high - low) / 1500 | 1;
  MPFR_DECL_INIT(first, 128);
  MPFR_DECL_INIT(sum, 128);
  std::vector<Real> logarithms;
  for (std::int64_t k = width / 2; k <= high - low; k += width) {
    mpfr_set_zero(sum, 1);
    log_mass(sum, low + k);
    if (logarithms.empty()) mpfr_set(first, sum, MPFR_RNDN);
    mpfr_sub(sum, sum, first, MPFR_RNDN);
    logarithms.push_back(mpfr_get_d(sum, MPFR_RNDN));
  }
  const std::vector<Real> sums = accumulate(logarithms);
  Quantiles<std::int64_t> quantiles;
  for (const double level : levels()) {
    for (const std::size_t cell : {cell_at(sums, level) - 1, cell_at(sums, level)}) {
      if (width == 1 || sums[cell] >= level) {
        add(quantiles, low + static_cast<std::int64_t>(cell) * width - 1,
            static_cast<double>(sums[cell]));
      }
    }
  }
  return quantiles;
}

}  // namespace

Quantiles<double> quantiles_of(const random::Exponential& given, bool is_double) {
  return quantiles_of(random::Gamma{1, given.rate}, is_double);
}

Quantiles<double> quantiles_of(const random::Gamma& given, bool is_double) {
  const double alpha = given.alpha;
  const Real unit = Real{alpha} / given.rate;
  return tabulate(
      {-reach_down(alpha), reach_up(alpha), [=](Real y) { return alpha * (y - std::expm1(y)); },
       [=](Real y) { return unit * std::exp(y); }, [=](Real x) { return std::log(x / unit); }},
      is_double);
}

// y is the logarithm of the odds.
Quantiles<double> quantiles_of(const random::Beta& given, bool is_double) {
  const auto [alpha, beta] = given;
  const Real middle = std::log(Real{alpha} / beta);
  const auto soft = [](Real y) {
    return std::max<Real>(y, 0) + std::log1p(std::exp(-std::min<Real>(std::abs(y), 99)));
  };
  return tabulate(
      {middle - reach_down(alpha) - reach_up(beta), middle + reach_up(alpha) + reach_down(beta),
       [=](Real y) { return -alpha * soft(-y) - beta * soft(y); },
       [](Real y) { return 1 / (1 + std::exp(-y)); }, [](Real x) { return std::log(x / (1 - x)); }},
      is_double);
}

Quantiles<double> quantiles_of(const random::Lognormal& given, bool is_double) {
  const auto [mean, deviation] = given;
  return tabulate({-8, 8, [](Real y) { return -y * y / 2; },
                   [=](Real y) { return std::exp(mean + deviation * y); },
                   [=](Real x) { return (std::log(x) - mean) / deviation; }},
                  is_double);
}

// y is in deviations from the nearest point to the mean.
Quantiles<double> quantiles_of(const random::TruncatedNormal& given, bool is_double) {
  const auto [min, max, mean, deviation] = given;
  const Real nearest = std::clamp(mean, min, max);
  const Real gap = (nearest - mean) / deviation;
  const Real reach = std::min<Real>(8, 30 / std::abs(gap));
  const Function inverse = [=](Real x) { return (x - nearest) / deviation; };
  return tabulate({std::max(inverse(min), -reach), std::min(inverse(max), reach),
                   [=](Real y) { return -y * (gap + y / 2); },
                   [=](Real y) { return nearest + deviation * y; }, inverse},
                  is_double);
}

Quantiles<std::int64_t> quantiles_of(const random::Bernoulli& given) {
  return {{0}, {1 - given.p}};
}

Quantiles<std::int64_t> quantiles_of(const random::Poisson& given) {
  const double rate = given.rate;
  MPFR_DECL_INIT(log_rate, 128);
  mpfr_set_d(log_rate, rate, MPFR_RNDN);
  mpfr_log(log_rate, log_rate, MPFR_RNDN);
  return tabulate_counts(rate, rate, INT64_MAX,
                         [&](mpfr_ptr sum, std::int64_t k) { add_term(sum, k, log_rate); });
}

Quantiles<std::int64_t> quantiles_of(const random::Binomial& given) {
  const auto [trials, p] = given;
  MPFR_DECL_INIT(log_p, 128);
  MPFR_DECL_INIT(log_q, 128);
  mpfr_set_d(log_p, p, MPFR_RNDN);
  mpfr_log(log_p, log_p, MPFR_RNDN);
  mpfr_set_d(log_q, -p, MPFR_RNDN);
  mpfr_log1p(log_q, log_q, MPFR_RNDN);
  const Real mean = static_cast<Real>(trials) * p;
  return tabulate_counts(mean, mean * (1 - Real{p}), trials, [&](mpfr_ptr sum, std::int64_t k) {
    add_term(sum, k, log_p);
    add_term(sum, trials - k, log_q);
  });
}

// Wilson and Hilferty's cube root makes the statistic normal.
template <typename T>
double misfit(const std::vector<T>& sample, const Quantiles<T>& quantiles) {
  const auto& [values, mass] = quantiles;
  if (values.empty()) return INFINITY;
  std::vector<double> seen(values.size() + 1);
  for (const T x : sample) ++seen[std::ranges::lower_bound(values, x) - values.begin()];
  double statistic = 0;
  for (std::size_t k = 0; k < seen.size(); ++k) {
    const double share = (k < mass.size() ? mass[k] : 1) - (k > 0 ? mass[k - 1] : 0);
    const double expected = share * static_cast<double>(sample.size());
    statistic += (seen[k] - expected) * (seen[k] - expected) / expected;
  }
  const auto freedom = static_cast<double>(values.size());
  const double variance = 2 / (9 * freedom);
  return (std::cbrt(statistic / freedom) - 1 + variance) / std::sqrt(variance);
}

template double misfit(const std::vector<double>&, const Quantiles<double>&);
template double misfit(const std::vector<std::int64_t>&, const Quantiles<std::int64_t>&);

std::size_t count_outside(const std::vector<double>& sample, double low, double high) {
  return sample.size() -
         std::ranges::count_if(sample, [=](double x) { return x >= low && x < high; });
}

double poisson_cost(std::int64_t k, double mean) {
  MPFR_DECL_INIT(log_mean, 128);
  MPFR_DECL_INIT(sum, 128);
  mpfr_set_d(log_mean, mean, MPFR_RNDN);
  mpfr_neg(sum, log_mean, MPFR_RNDN);
  mpfr_log(log_mean, log_mean, MPFR_RNDN);
  add_term(sum, k, log_mean);
  return -mpfr_get_d(sum, MPFR_RNDN) - std::log(2 * std::numbers::pi * mean) / 2;
}

}  // namespace lastbit::reference
