#include "paths.hpp"

#include <numbers>

#include "port/cxx.h"

namespace lastbit::detail {
#include "bodies.h"
}  // namespace lastbit::detail

namespace lastbit::bounds {
namespace {

template <typename Result>
Result call(Result (*function)(double), double x, double /*y*/) {
  return function(x);
}
template <typename Result, typename Other>
Result call(Result (*function)(double, Other), double x, double y) {
  if constexpr (std::is_pointer_v<Other>) {
    int sign = 0;
    return function(x, &sign);
  } else {
    return function(x, static_cast<Other>(y));
  }
}

double number_of(double middle) { return middle; }
double number_of(detail::lbi_double_trial quick) { return detail::lbi_nan_if_unsure(quick); }

auto with_two(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)) {
  return [=](mpfr_ptr out, mpfr_srcptr x, mpfr_srcptr) { return function(out, x, MPFR_RNDZ); };
}
auto with_two(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t)) {
  return [=](mpfr_ptr out, mpfr_srcptr x, mpfr_srcptr y) { return function(out, x, y, MPFR_RNDZ); };
}

int log_gamma(mpfr_ptr out, mpfr_srcptr x, mpfr_rnd_t mode) {
  int sign = 0;
  return mpfr_lgamma(out, &sign, x, mode);
}
int root(mpfr_ptr out, mpfr_srcptr x, mpfr_srcptr n, mpfr_rnd_t mode) {
  return mpfr_rootn_si(out, x, mpfr_get_si(n, mode), mode);
}

Path make_path(const char* name, auto estimate, auto rounded, auto exact, auto... rest) {
  const auto claim = [=](double x, double y) {
    const detail::lbi_estimate e = call(estimate, x, y);
    return Claim{e.value.high, e.value.low, e.error, e.is_valid ? e.scale : NAN};
  };
  const auto result = [=](double x, double y) { return number_of(call(rounded, x, y)); };
  return {name, claim, result, with_two(exact), rest...};
}

auto multiples(double step) {
  return [=](double k) { return k * step; };
}

// The logarithm's edges are multiples of 2^-9, in any binade.
double log_edge(double k) { return 1 + k / 512; }
double log1p_edge(double k) { return k / 512; }
double asinh_edge(double k) { return std::sinh(std::log(log_edge(std::abs(k)))); }
double acosh_edge(double k) { return std::cosh(std::log(log_edge(std::abs(k)))); }
double atanh_edge(double k) { return std::tanh(std::log(log_edge(std::abs(k))) / 2); }

// The arctangent's are ratios that are multiples of 2^-8.
double atan_edge(double k) { return k > 0 ? k / 256 : 256 / k; }

// The arcsine's are where x^2 or (1 - x) / 2 is one.
double asin_edge(double k) { return k > 0 ? std::sqrt(k / 256) : -1 - k / 128; }

}  // namespace

#define QUICK(name, ...) \
  make_path(#name, detail::lbi_##name##_f64_estimate, detail::lbi_##name##_f64_quick, __VA_ARGS__)
#define MIDDLE(name, ...)                                                                   \
  make_path(#name "_middle", detail::lbi_##name##_f64_far, detail::lbi_##name##_f64_middle, \
            __VA_ARGS__)

const std::vector<Path>& paths() {
  using std::numbers::ln10, std::numbers::ln2, std::numbers::pi;
  static const std::vector<Path> all = {
      QUICK(exp, mpfr_exp, -10., 10., multiples(ln2 / 512), 0x1p19),
      QUICK(exp2, mpfr_exp2, -10., 10., multiples(1. / 512), 0x1p19),
      QUICK(exp10, mpfr_exp10, -10., 10., multiples(ln2 / ln10 / 512), 0x1p19),
      QUICK(expm1, mpfr_expm1, -10., 10., multiples(ln2 / 512), 0x1p19),
      QUICK(log, mpfr_log, 0., 10., log_edge, 0x1p10),
      QUICK(log2, mpfr_log2, 0., 10., log_edge, 0x1p10),
      QUICK(log10, mpfr_log10, 0., 10., log_edge, 0x1p10),
      QUICK(log1p, mpfr_log1p, -1., 10., log1p_edge, 0x1p10),
      QUICK(sin, mpfr_sin, -0x1p30, 0x1p30, multiples(pi / 512), 0x1p44),
      QUICK(cos, mpfr_cos, -0x1p30, 0x1p30, multiples(pi / 512), 0x1p44),
      QUICK(tan, mpfr_tan, -0x1p30, 0x1p30, multiples(pi / 512), 0x1p44),
      MIDDLE(sin, mpfr_sin, 0., 1e308, multiples(pi / 2), 0x1p45),
      MIDDLE(cos, mpfr_cos, 0., 1e308, multiples(pi / 2), 0x1p45),
      MIDDLE(tan, mpfr_tan, 0., 1e308, multiples(pi / 2), 0x1p45),
      QUICK(sinpi, mpfr_sinpi, -10., 10., multiples(1. / 512), 0x1p12),
      QUICK(cospi, mpfr_cospi, -10., 10., multiples(1. / 512), 0x1p12),
      QUICK(tanpi, mpfr_tanpi, -10., 10., multiples(1. / 512), 0x1p12),
      QUICK(asin, mpfr_asin, -1., 1., asin_edge, 80.),
      QUICK(acos, mpfr_acos, -1., 1., asin_edge, 80.),
      QUICK(atan, mpfr_atan, -10., 10., atan_edge, 256.),
      QUICK(asinpi, mpfr_asinpi, -1., 1., asin_edge, 80.),
      QUICK(acospi, mpfr_acospi, -1., 1., asin_edge, 80.),
      QUICK(atanpi, mpfr_atanpi, -10., 10., atan_edge, 256.),
      QUICK(atan2, mpfr_atan2, -10., 10., atan_edge, 256., Second::LEG),
      QUICK(atan2pi, mpfr_atan2pi, -10., 10., atan_edge, 256., Second::LEG),
      QUICK(sinh, mpfr_sinh, -10., 10., multiples(ln2 / 512), 0x1p19),
      QUICK(cosh, mpfr_cosh, -10., 10., multiples(ln2 / 512), 0x1p19),
      QUICK(tanh, mpfr_tanh, -30., 30., multiples(ln2 / 1024), 0x1p15),
      QUICK(asinh, mpfr_asinh, -10., 10., asinh_edge, 0x1p10),
      QUICK(acosh, mpfr_acosh, 1., 10., acosh_edge, 0x1p10),
      QUICK(atanh, mpfr_atanh, -1., 1., atanh_edge, 0x1p10),
      QUICK(erf, mpfr_erf, -10., 10., multiples(1. / 16), 100.),
      QUICK(erfc, mpfr_erfc, -10., 26., multiples(1. / 16), 450.),
      QUICK(tgamma, mpfr_gamma, -10., 10., multiples(1. / 32), 550.),
      QUICK(lgamma_r, log_gamma, -10., 10., multiples(1. / 32), 550.),
      MIDDLE(tgamma, mpfr_gamma, 15., 170., multiples(1. / 4), 700.),
      MIDDLE(lgamma_r, log_gamma, 15., 1e4, multiples(1. / 4), 700.),
      QUICK(cbrt, mpfr_cbrt, -10., 10., multiples(1. / 8), 64.),
      QUICK(rsqrt, mpfr_rec_sqrt, 0., 10., multiples(1. / 8), 64.),
      QUICK(pow, mpfr_pow, 0., 10., log_edge, 0x1p10, Second::EXPONENT),
      QUICK(powr, mpfr_powr, 0., 10., log_edge, 0x1p10, Second::EXPONENT),
      QUICK(pown, mpfr_pow, -10., 10., log_edge, 0x1p10, Second::INTEGER),
      QUICK(rootn, root, 0., 10., log_edge, 0x1p10, Second::INTEGER),
  };
  return all;
}

}  // namespace lastbit::bounds
