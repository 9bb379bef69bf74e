#if LBI_FORM_F32
// asin(x) / pi. A square root folds the argument to |t| <= 1/2. An odd polynomial of degree 23
// follows.
//
// Its measured relative error is under 2^-49.5, worst at 0x1.03d0ep-1. Correct rounding is known by
// trying every input. That rests on coefficients that a search has nudged.
#include "shared/arcsine_f32.h"

LBI_INLINE float lbi_asinpi_f32(float x, lbi_rounding rounding) {
  return lbi_arcsine(x, LBI_HALF_TURNS, rounding);
}
#endif

#if LBI_FORM_NOFP64
// asin(x) / pi without double. angle_nofp64.h has the method and the error.
#include "shared/angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_asinpi_nofp64_quick(float x) {
  return lbi_multiply(lbi_ff_asin(x), lbi_ff_inverse_pi);
}

LBI_INLINE float lbi_asinpi_nofp64_middle(float x) { return lbi_ff_linear(x, lbi_ff_inverse_pi); }
#endif

#if LB_FP64
// asin(x) / pi in double. The quick path is asin's times a constant, for which its error has room.
#include "shared/arcsine_f64.h"

LBI_INLINE lbi_estimate lbi_asinpi_f64_quick(double x) {
  return lbi_valid_if(lbi_has_room_below(x),
                      lbi_multiply(lbi_estimate_asin(x), lbi_half_turns_per_radian));
}

LBI_INLINE double lbi_asinpi_f64_middle(double x) { return LBI_LINEAR(lbi_asinpi_f64_quick, x); }
#endif

#include "shared/accurate.h"

LBI_INLINE ulong lbi_asinpi_accurate(lbi_format format, ulong x) {
  return lbi_arc_accurate(format, x, false, LBI_WIDE_HALF_TURNS);
}
