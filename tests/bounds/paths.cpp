#include "paths.hpp"

#include <algorithm>
#include <numbers>

#include "port/cxx.h"

// A copy of its own, which shows the estimate that a stage rounds.
namespace lastbit::detail::watched {
#include "arith/far_estimate.h"

namespace {
bounds::Claim claim;

template <typename T>
T shown(T result) {
  return result;
}
lbi_estimate shown(lbi_estimate x) {
  claim = {x.value.high, x.value.low, x.error, x.is_valid ? x.scale : NAN};
  return x;
}

double round_scaled(lbi_estimate x, int exponent) {
  shown(x);
  claim.exponent = exponent;
  return lbi_round_scaled_if_sure(x, exponent);
}
}  // namespace

#define lbi_round_scaled_if_sure round_scaled
#define lbi_try_to_round(...) lbi_try_to_round(shown(__VA_ARGS__))
#define lbi_try_unscaled(...) lbi_try_unscaled(shown(__VA_ARGS__))
#define lbi_round_if_sure(...) lbi_round_if_sure(shown(__VA_ARGS__))
#include "bodies.h"

namespace {
template <auto Stage>
double result_of(double x, double y) {
  claim = {};
  if constexpr (std::is_invocable_v<decltype(Stage), double>) {
    return lbi_nan_if_unsure(lbi_try_to_round(Stage(x)));
  } else {
    return lbi_nan_if_unsure(lbi_try_to_round(Stage(x, y)));
  }
}
}  // namespace
}  // namespace lastbit::detail::watched

namespace lastbit::bounds {
namespace {

auto multiples(double step) {
  return [=](double k) { return k * step; };
}

auto from(double start, double step) {
  return [=](double k) { return start + std::abs(k) * step; };
}

// The logarithm's edges are multiples of 2^-9, in any binade.
double log_edge(double k) { return 1 + k / 512; }
double log1p_edge(double k) { return k / 512; }
double asinh_edge(double k) { return std::sinh(std::log(log_edge(std::abs(k)))); }
double acosh_edge(double k) { return std::cosh(std::log(log_edge(std::abs(k)))); }
double atanh_edge(double k) { return std::tanh(std::log(log_edge(std::abs(k))) / 2); }

// The arctangent's are ratios that are multiples of 2^-8.
double atan_edge(double k) { return k > 0 ? k / 256 : 256 / k; }

// The arcsine's are where x^2 or (1 - x) / 2 is a multiple of 2^-10.
double asin_edge(double k) { return k > 0 ? std::sqrt(k / 1024) : -1 - k / 512; }

Hints hints_for(const std::string& name) {
  using std::numbers::ln10, std::numbers::ln2, std::numbers::pi;
  static const std::vector<std::pair<std::vector<std::string>, Hints>> all{
      {{"exp", "sinh", "cosh"}, {multiples(ln2 / 512), 0x1p19}},
      {{"exp2"}, {multiples(1. / 512), 0x1p19}},
      {{"exp10"}, {multiples(ln2 / ln10 / 512), 0x1p19}},
      {{"expm1"}, {multiples(ln2 / 512), 0x1p19, -10, 10, -40}},
      {{"log", "log2", "log10", "pow", "powr", "pown", "rootn"}, {log_edge, 0x1p10}},
      {{"log1p"}, {log1p_edge, 0x1p10}},
      {{"sin", "cos", "tan"}, {multiples(pi / 512), 0x1p44, -0x1p30, 0x1p30}},
      {{"sin_middle", "cos_middle", "tan_middle"}, {multiples(pi / 2), 0x1p45, 0, 1e308}},
      {{"sinpi", "cospi", "tanpi"}, {multiples(1. / 512), 0x1p12}},
      {{"asin", "acos", "asinpi", "acospi"}, {asin_edge, 320}},
      {{"atan", "atanpi", "atan2", "atan2pi"}, {atan_edge, 256}},
      {{"tanh"}, {multiples(ln2 / 1024), 0x1p15, -30, 30, -20, 20}},
      {{"asinh"}, {asinh_edge, 0x1p10}},
      {{"acosh"}, {acosh_edge, 0x1p10}},
      {{"atanh"}, {atanh_edge, 0x1p10}},
      {{"erf"}, {multiples(1. / 128), 800, -10, 10, -6, 6}},
      {{"erfc"}, {multiples(1. / 64), 1600, -10, 25, -6}},
      {{"tgamma", "lgamma"}, {multiples(1. / 32), 550}},
      {{"tgamma_middle"}, {multiples(1. / 4), 750, 15, 171}},
      {{"exp_middle"}, {multiples(ln2 / 512), 0x1.2p19, -745, -700}},
      {{"exp2_middle"}, {multiples(1. / 512), 0x1.2p19, -1075, -1000}},
      {{"exp10_middle"}, {multiples(ln2 / ln10 / 512), 0x1.2p19, -323, -300}},
      {{"expm1_middle", "sinh_middle", "cosh_middle"}, {from(708, ln2 / 512), 1500, 708, 709.7}},
      {{"log_middle", "log2_middle", "log10_middle"}, {log_edge, 0x1p10, 0, 0x1p-1022}},
      {{"log1p_middle"}, {log1p_edge, 0x1p10, 0x1p1001, 1e308}},
      {{"rsqrt_middle", "cbrt_middle"}, {from(0x1p-1040, 0x1p-1049), 512, 0, 0x1p-1022}},
      {{"asinh_middle", "acosh_middle"}, {from(0x1p1010, 0x1p1001), 512, 0x1p1001, 1e308}},
      {{"sinpi_middle", "cospi_middle", "tanpi_middle"},
       {multiples(1. / 512), 0x1p52, 0x1p30, 0x1p32}},
      {{"asinpi_middle", "atanpi_middle", "erf_middle"},
       {multiples(0x1p-1074), 0x1p170, 0, 0x1p-1022, -HUGE_VAL, HUGE_VAL, false}},
      {{"atan2_middle", "atan2pi_middle"}, {atan_edge, 256}},
      {{"erfc_middle"}, {from(25, 1. / 16), 40, 25, 27.3}},
      {{"pow_middle", "powr_middle", "pown_middle", "rootn_middle"}, {log_edge, 0x1p10}},
      {{"lgamma_middle"}, {multiples(1. / 4), 700, 15, 1e4}},
  };
  for (const auto& [names, hints] : all) {
    if (std::ranges::count(names, name) != 0) return hints;
  }
  return {};
}

Path make_path(const std::string& name, const char* suffix, double (*rounded)(double, double)) {
  const auto estimate = [=](double x, double y) {
    rounded(x, y);
    return detail::watched::claim;
  };
  Path path{hints_for(name + suffix), name + suffix, &function_named(name), estimate, rounded};
  if (std::isnan(path.low)) {
    path.low = path.function->low;
    path.high = path.function->high;
  }
  return path;
}

}  // namespace

#define PATH(name, suffix, stage) \
  make_path(#name, suffix, detail::watched::result_of<detail::watched::lbi_##name##_f64_##stage>),
#define LANES(name, ...) PATH(name, "", lanes)
#define QUICK(name, ...) PATH(name, "", quick)
#define MIDDLE(name, ...) PATH(name, "_middle", middle)

const std::vector<Path>& paths() {
  static const std::vector<Path> all = {LBI_F64_LANES(LANES) LBI_F64_QUICK(QUICK)
                                            LBI_F64_MIDDLE(MIDDLE)};
  return all;
}

}  // namespace lastbit::bounds
