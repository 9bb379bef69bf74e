// sin(pi x) and cos(pi x) in double. Once inlined, the two share their reduction and table entries.
#include "cospi_f64.cl"
#include "sinpi_f64.cl"

LBI_INLINE lbi_double_trial lbi_sincospi_f64_quick(double x, LBI_PRIVATE double* cosine) {
  *cosine = lbi_nan_if_unsure(lbi_cospi_f64_quick(x));
  return lbi_sinpi_f64_quick(x);
}

LBI_INLINE double lbi_sincospi_f64(double x, LBI_PRIVATE double* cosine) {
  *cosine = lbi_cospi_f64(x);
  return lbi_sinpi_f64(x);
}
