// What the oracle knows of each function. A new one needs only its name and its MPFR call.
#include <algorithm>
#include <array>

#include "oracle/exact.hpp"
#include "oracle/narrow_estimates.hpp"
#include "oracle/wide_estimates.hpp"
#include "support/fail.hpp"

namespace lastbit {
namespace {

using narrow::each, narrow::in_half_turns, wide::of_x, wide::over_pi;

template <int (*F)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)>
int unary(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr /*y*/) {
  return F(result, x, MPFR_RNDZ);
}

template <int (*F)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t)>
int binary(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y) {
  return F(result, x, y, MPFR_RNDZ);
}

template <int (*F)(mpfr_ptr, mpfr_srcptr, long, mpfr_rnd_t)>
int with_int(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr n) {
  return F(result, x, mpfr_get_si(n, MPFR_RNDZ), MPFR_RNDZ);
}

// MPFR gives +inf for -0, where 1/sqrt(-0) is -inf.
int rsqrt(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr /*y*/) {
  if (mpfr_zero_p(x)) return mpfr_ui_div(result, 1, x, MPFR_RNDZ);
  return mpfr_rec_sqrt(result, x, MPFR_RNDZ);
}

// OpenCL's powr(1, NaN) is NaN.
int powr(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y) {
  if (mpfr_nan_p(y)) return mpfr_set(result, y, MPFR_RNDZ);
  return mpfr_powr(result, x, y, MPFR_RNDZ);
}

int log_gamma(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr /*y*/) {
  int sign = 0;
  return mpfr_lgamma(result, &sign, x, MPFR_RNDZ);
}

// OpenCL's lgamma_r gives 0 at zero and the negative integers; lastbit's at NaN and -inf too.
int gamma_sign(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr /*y*/) {
  int sign = 0;
  const bool is_pole = mpfr_sgn(x) <= 0 && (mpfr_inf_p(x) || mpfr_integer_p(x) != 0);
  if (!mpfr_nan_p(x) && !is_pole) mpfr_lgamma(result, &sign, x, MPFR_RNDZ);
  return mpfr_set_si(result, sign, MPFR_RNDZ);
}

struct Reference {
  std::string_view name;
  ExactFunction::Evaluate exact;
  // These make a sweep faster. Without them, MPFR takes every input.
  Estimate estimate = nullptr;
  WideEstimate wide_estimate = nullptr;
};

constexpr auto kReferences = std::to_array<Reference>({
    {"exp", unary<mpfr_exp>, sleef::exp, of_x<expl>},
    {"exp2", unary<mpfr_exp2>, sleef::exp2, of_x<exp2l>},
    {"exp10", unary<mpfr_exp10>, sleef::exp10, of_x<exp10l>},
    {"expm1", unary<mpfr_expm1>, sleef::expm1, of_x<expm1l>},
    {"log", unary<mpfr_log>, sleef::log, of_x<logl>},
    {"log2", unary<mpfr_log2>, sleef::log2, of_x<log2l>},
    {"log10", unary<mpfr_log10>, sleef::log10, of_x<log10l>},
    {"log1p", unary<mpfr_log1p>, sleef::log1p, of_x<log1pl>},
    {"sin", unary<mpfr_sin>, sleef::sin, of_x<sinl>},
    {"cos", unary<mpfr_cos>, sleef::cos, of_x<cosl>},
    {"tan", unary<mpfr_tan>, sleef::tan, of_x<tanl>},
    {"sinpi", unary<mpfr_sinpi>, narrow::sinpi, of_x<wide::sinpi>},
    {"cospi", unary<mpfr_cospi>, narrow::cospi, of_x<wide::cospi>},
    {"tanpi", unary<mpfr_tanpi>, narrow::tanpi, of_x<wide::tanpi>},
    {"asin", unary<mpfr_asin>, sleef::asin, of_x<asinl>},
    {"acos", unary<mpfr_acos>, sleef::acos, of_x<acosl>},
    {"atan", unary<mpfr_atan>, sleef::atan, of_x<atanl>},
    {"asinpi", unary<mpfr_asinpi>, in_half_turns<sleef::asin>, over_pi<of_x<asinl>>},
    {"acospi", unary<mpfr_acospi>, in_half_turns<sleef::acos>, over_pi<of_x<acosl>>},
    {"atanpi", unary<mpfr_atanpi>, in_half_turns<sleef::atan>, over_pi<of_x<atanl>>},
    {"sinh", unary<mpfr_sinh>, sleef::sinh, of_x<sinhl>},
    {"cosh", unary<mpfr_cosh>, sleef::cosh, of_x<coshl>},
    {"tanh", unary<mpfr_tanh>, sleef::tanh, of_x<tanhl>},
    {"asinh", unary<mpfr_asinh>, sleef::asinh, of_x<asinhl>},
    {"acosh", unary<mpfr_acosh>, sleef::acosh, of_x<acoshl>},
    {"atanh", unary<mpfr_atanh>, sleef::atanh, of_x<atanhl>},
    {"erf", unary<mpfr_erf>, sleef::erf, of_x<erfl>},
    {"erfc", unary<mpfr_erfc>, sleef::erfc, of_x<erfcl>},
    {"tgamma", unary<mpfr_gamma>, each<narrow::true_gamma>, of_x<tgammal>},
    {"lgamma", log_gamma, each<narrow::log_gamma>, of_x<wide::log_gamma>},
    {"gamma_sign", gamma_sign, each<narrow::gamma_sign>, of_x<wide::gamma_sign>},
    {"cbrt", unary<mpfr_cbrt>, sleef::cbrt, of_x<cbrtl>},
    {"sqrt", unary<mpfr_sqrt>, narrow::square_root, of_x<sqrtl>},
    {"rsqrt", rsqrt, narrow::inverse_square_root, of_x<wide::rsqrt>},
    {"hypot", binary<mpfr_hypot>, narrow::hypotenuse, hypotl},
    {"atan2", binary<mpfr_atan2>, sleef::atan2, atan2l},
    {"atan2pi", binary<mpfr_atan2pi>, in_half_turns<sleef::atan2>, over_pi<atan2l>},
    {"pow", binary<mpfr_pow>, sleef::pow, powl},
    {"powr", powr, narrow::powr, wide::powr},
    {"pown", with_int<mpfr_pow_si>, sleef::pow, powl},
    {"rootn", with_int<mpfr_rootn_si>, narrow::rootn, wide::rootn},
    {"divide", binary<mpfr_div>, narrow::divide, wide::divide},
});

const Reference& reference_named(std::string_view name) {
  const auto* const found = std::ranges::find(kReferences, name, &Reference::name);
  if (found == kReferences.end()) fail("the oracle has no function '{}'", name);
  return *found;
}

}  // namespace

ExactFunction::ExactFunction(std::string_view name) : evaluate_(reference_named(name).exact) {}

Estimate find_estimate(std::string_view name) { return reference_named(name).estimate; }

WideEstimate find_wide_estimate(std::string_view name) {
  using Limits = std::numeric_limits<long double>;
  const bool is_wide = Limits::digits >= 64 && Limits::max_exponent >= 16384;
  return is_wide ? reference_named(name).wide_estimate : nullptr;
}

}  // namespace lastbit
