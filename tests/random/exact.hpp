// The exact distributions, tabulated from their densities, to judge samples by.
#pragma once

#include <cstdint>
#include <vector>

#include "lastbit/distributions.hpp"

namespace lastbit::reference {

// Rising values, each with the probability that a draw is that or less.
template <typename T>
struct Quantiles {
  std::vector<T> values;
  std::vector<double> mass;
};

// For draws that are rounded to nearest in float, or with `is_double` in double.
Quantiles<double> quantiles_of(const random::Exponential& given, bool is_double);
Quantiles<double> quantiles_of(const random::Gamma& given, bool is_double);
Quantiles<double> quantiles_of(const random::Beta& given, bool is_double);
Quantiles<double> quantiles_of(const random::Lognormal& given, bool is_double);
Quantiles<double> quantiles_of(const random::TruncatedNormal& given, bool is_double);

Quantiles<std::int64_t> quantiles_of(const random::Bernoulli& given);
Quantiles<std::int64_t> quantiles_of(const random::Poisson& given);
Quantiles<std::int64_t> quantiles_of(const random::Binomial& given);

// Pearson's statistic over the classes between the quantiles, as a standard normal score.
template <typename T>
double misfit(const std::vector<T>& sample, const Quantiles<T>& quantiles);

// The values that are not in [low, high), NaNs included.
std::size_t count_outside(const std::vector<double>& sample, double low, double high);

// -log(p(k) sqrt(2 pi mean)) for Poisson's p.
double poisson_cost(std::int64_t k, double mean);

}  // namespace lastbit::reference
