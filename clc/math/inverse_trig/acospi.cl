#if LBI_FORM_F32
// acos(x) / pi. A square root folds the argument to |t| <= 1/2. An odd polynomial of degree 23
// follows.
//
// Its measured relative error is under 2^-50, worst at 0x1.fb4fd6p-1. Correct rounding is known by
// trying every input. That rests on coefficients that a search has nudged.
#include "shared/arcsine_f32.h"

LBI_INLINE float lbi_acospi_f32(float x, lbi_rounding rounding) {
  return lbi_arccosine(x, LBI_HALF_TURNS, rounding);
}
#endif

#if LBI_FORM_NOFP64
// acos(x) / pi without double. angle_nofp64.h has the method and the error.
#include "shared/angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_acospi_nofp64_quick(float x) {
  return lbi_multiply(lbi_ff_acos(x), lbi_ff_inverse_pi);
}
#endif

#if LB_FP64
// acos(x) / pi in double. The quick path is acos's times a constant, for which its error has room.
#include "shared/arcsine_f64.h"

LBI_INLINE lbi_estimate lbi_acospi_f64_quick(double x) {
  return lbi_multiply(lbi_estimate_acos(x), lbi_half_turns_per_radian);
}
#endif

#include "shared/accurate.h"

LBI_INLINE ulong lbi_acospi_accurate(lbi_format format, ulong x) {
  return lbi_arc_accurate(format, x, true, LBI_WIDE_HALF_TURNS);
}
