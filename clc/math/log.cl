// log(x) = n log(2) + 2 atanh(s) in double, with a polynomial of degree 6 in s^2 (kernels/log.h).
//
// The relative error is under 2^-50. Correct rounding is known by trying every input.
#include "../core/export.h"
#include "kernels/log.h"

LBI_INLINE float lbi_log_rounded(float x, lbi_rounding rounding) {
  const double steps = 389443;
  const double value = lbi_log_join(lbi_log_split(x), steps);
  return lbi_log_edges(lbi_round(value, rounding), x, 0.0f);
}

LBI_EXPORT_UNARY(log)
