// asin(x) / pi in double. The quick path is asin's times a constant, for which its error has room.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "arcsine_f64.h"

LBI_INLINE lbi_estimate lbi_asinpi_f64_estimate(double x) {
  return lbi_valid_if(lbi_has_room_below(x),
                      lbi_multiply(lbi_estimate_asin(x), lbi_half_turns_per_radian));
}

LBI_INLINE lbi_double_trial lbi_asinpi_f64_quick(double x) {
  return lbi_try_to_round(lbi_asinpi_f64_estimate(x));
}

LBI_INLINE double lbi_asinpi_f64(double x) { return LBI_ACCURATE_F64(asinpi, x); }
