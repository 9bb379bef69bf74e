#if LBI_FORM_F32
// atan(x) / pi. One division folds the argument to |t| <= tan(pi/8). An odd polynomial of degree 19
// follows.
//
// Its measured relative error is under 2^-48, worst at -0x1.5aa044p-2. Correct rounding is known by
// trying every input. That rests on coefficients that a search has nudged.
#include "shared/arctangent_f32.h"

LBI_INLINE float lbi_atanpi_f32(float x, lbi_rounding rounding) {
  return lbi_arctangent(x, LBI_HALF_TURNS, rounding);
}
#endif

#if LBI_FORM_NOFP64
// atan(x) / pi without double. angle_nofp64.h has the method and the error.
#include "shared/angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_atanpi_nofp64_quick(float x) {
  return lbi_multiply(lbi_ff_atan2(x, 1.0f), lbi_ff_inverse_pi);
}

LBI_INLINE float lbi_atanpi_nofp64_middle(float x) { return lbi_ff_linear(x, lbi_ff_inverse_pi); }
#endif

#if LB_FP64
// atan(x) / pi in double. The quick path is atan's times a constant, for which its error has room.
#include "shared/arctangent_f64.h"

LBI_INLINE lbi_estimate lbi_atanpi_f64_quick(double x) {
  return lbi_valid_if(lbi_has_room_below(x),
                      lbi_multiply(lbi_estimate_angle(x, 1), lbi_half_turns_per_radian));
}

LBI_INLINE double lbi_atanpi_f64_middle(double x) { return LBI_LINEAR(lbi_atanpi_f64_quick, x); }
#endif

#include "shared/accurate.h"

LBI_INLINE ulong lbi_atanpi_accurate(lbi_format format, ulong x) {
  return lbi_slope_accurate(format, x, LBI_WIDE_HALF_TURNS);
}
