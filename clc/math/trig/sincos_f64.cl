// sin(x) and cos(x) in double. Once inlined, the two share their reduction and table entries.
#include "cos_f64.cl"
#include "sin_f64.cl"

LBI_INLINE lbi_double_trial lbi_sincos_f64_quick(double x, LBI_PRIVATE double* cosine) {
  *cosine = lbi_nan_if_unsure(lbi_cos_f64_quick(x));
  return lbi_sin_f64_quick(x);
}

LBI_INLINE double lbi_sincos_f64_middle(double x, LBI_PRIVATE double* cosine) {
  *cosine = lbi_cos_f64_middle(x);
  return lbi_sin_f64_middle(x);
}

LBI_INLINE double lbi_sincos_f64(double x, LBI_PRIVATE double* cosine) {
  *cosine = lbi_cos_f64(x);
  return lbi_sin_f64(x);
}
