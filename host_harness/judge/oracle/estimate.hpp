// The filter: each function in double for f32 and narrower types, and in long double for f64. It
// comes from SLEEF and the C library, and shares no code, method or coefficient with the device
// library.
#pragma once

#include <span>
#include <string_view>

namespace lastbit {

// The relative error assumed of an estimate. The worst, rootn's, is under 2^-46.
inline constexpr double kFilterMargin = 0x1p-44;

using Values = std::span<const double>;

// Writes an estimate for each x[i], y[i]. Arguments are values of f32 or a narrower format.
using Estimate = void (*)(Values x, Values y, std::span<double> out);

// Null if there is none; MPFR then takes every input.
Estimate find_estimate(std::string_view name);

// The relative error assumed of an estimate: 16 ulp or more of the x87 format.
inline constexpr double kWideFilterMargin = 0x1p-59;

// The arguments are finite doubles, and x is not zero. A NaN leaves the result to MPFR.
using WideEstimate = long double (*)(long double x, long double y);

// Null if there is none, or if long double has fewer than 64 bits.
WideEstimate find_wide_estimate(std::string_view name);

}  // namespace lastbit
