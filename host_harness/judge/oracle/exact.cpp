#include "oracle/exact.hpp"

#include <array>

namespace lastbit {

int ExactFunction::truncate(mpfr_ptr result, double x, double y) const {
  static thread_local Real first(kF64.precision);
  static thread_local Real second(kF64.precision);
  mpfr_set_d(first.get(), x, MPFR_RNDN);
  mpfr_set_d(second.get(), y, MPFR_RNDN);
  return evaluate_(result, first.get(), second.get());
}

Rounding ExactFunction::round(double x, double y, const Format& format) const {
  // Rounding needs two spare bits; the others measure the error.
  static thread_local Real narrow(63);
  static thread_local Real wide(100);
  mpfr_ptr result = format == kF64 ? wide.get() : narrow.get();
  return round_truncated(result, truncate(result, x, y), format);
}

std::string ExactFunction::to_decimal(double x, double y) const {
  Real result(256);
  const int ternary = truncate(result.get(), x, y);
  const bool is_negative = mpfr_signbit(result.get()) != 0;
  if (ternary != 0 && mpfr_zero_p(result.get())) {
    return is_negative ? "negative, too small for MPFR" : "positive, too small for MPFR";
  }
  if (mpfr_regular_p(result.get()) && mpfr_get_exp(result.get()) == mpfr_get_emax()) {
    return is_negative ? "negative, too large for MPFR" : "positive, too large for MPFR";
  }
  std::array<char, 64> text{};
  mpfr_snprintf(text.data(), text.size(), "%.30Rg", result.get());
  return text.data();
}

}  // namespace lastbit
