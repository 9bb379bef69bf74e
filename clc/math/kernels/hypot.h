// hypot in the precision of its arguments, p bits, with no wider type: float for the nofp64 profile
// and double for lb_hypot_f64. A Newton step finds two neighbours that hold the result between
// them, and an exact test against their midpoint picks one.
//
// The arguments a >= b are scaled so that a is in [2, 4), or below 2 if it was subnormal. Count in
// units of u = 2^(2-p). Then a is an integer below 2^p, and the result t = sqrt(a^2 + b^2) is to be
// rounded to an integer, or to an even one from 2^p up. Below 2^(p-1), b is an integer too, so
// there is no tie. Raising b to 2^-8 changes no result and keeps every product from underflowing.
//
// Candidates. a^2 + b^2 = sum + sum_low + a2_low + b2_low exactly. With a square root within 3 ulp
// and a division within 2.5, the Newton step is within 2^-10 of t. It aims 1/2 low, and a
// subnormal result is rounded once more than the others, by at most 1/4. So what is rounded to
// `lower` lies in (t - 1, t], and the result is lower or upper = lower + gap.
//
// Test. t is above the midpoint when excess = a^2 + b^2 - lower upper is above gap^2 / 4.
//  - If b^2 < 2^(p-1) <= a, then lower = a is the result. Rounding is monotonic, so the partial
//    sums stay under those for b^2 = a, and the excess under 1/4.
//  - Otherwise every term but b2_low is an integer, and a partial sum that rounds is too large for
//    the terms still to come to change the comparison. The first is even, so exact up to 2^(p+1),
//    and the three low terms are each at most 2^(p-1); from sum = 2^(2p) up it is a multiple of 4
//    and sum_low may reach 2^p. The second is even, unless b2 < 2^p and b2_low is negligible. The
//    third is exact up to 2^p. b2_low is a multiple of ulp(b)^2, which near a tie is at least
//    2^-p gap^2, so the last sum is exact near gap^2 / 4 and a tie is seen as one.
#ifndef LASTBIT_MATH_KERNELS_HYPOT_H
#define LASTBIT_MATH_KERNELS_HYPOT_H

#include "../../core/primitives.h"

// Defines lbi_scaled_hypot(a, b) for type T, whose numbers in [2, 4) are u apart.
// clang-format off
#define LBI_DEFINE_SCALED_HYPOT(T, u, square_root)                                          \
  LBI_OVERLOAD T lbi_scaled_hypot(T a, T smaller) {                                         \
    const T b = smaller > u / 256 ? smaller : u / 256;                                      \
    const T a2 = a * a;                                                                     \
    const T b2 = b * b;                                                                     \
    const T a2_low = lbi_fma(a, a, -a2);                                                    \
    const T b2_low = lbi_fma(b, b, -b2);                                                    \
    const T sum = a2 + b2;                                                                  \
    const T sum_low = (a2 - sum) + b2;                                                      \
                                                                                            \
    const T root = square_root(sum);                                                        \
    const T residual = lbi_fma(-root, root, sum) + (sum_low + (a2_low + b2_low));           \
    const T newton = root + (residual / (root + root) - u / 2);                             \
    const T below = newton > a ? newton : a;                                                \
    const T subnormal_rounder = below < 2 ? 2 : 0;                                          \
    const T lower = (below + subnormal_rounder) - subnormal_rounder;                        \
                                                                                            \
    const T half_gap = lower < 4 ? u / 2 : u;                                               \
    const T upper = lower + 2 * half_gap;                                                   \
    const T excess = ((lbi_fma(-lower, upper, sum) + sum_low) + a2_low) + b2_low;           \
    const T excess_at_tie = half_gap * half_gap;                                            \
    const T even = lower + half_gap;                                                        \
    const T not_above = excess < excess_at_tie ? lower : even;                              \
    return excess > excess_at_tie ? upper : not_above;                                      \
  }
// clang-format on

// The magnitudes of two floats, as bits, in order. A NaN is larger than infinity.
typedef struct {
  uint larger;
  uint smaller;
} lbi_legs;

LBI_INLINE lbi_legs lbi_sort_legs(float x, float y) {
  const uint first = lbi_magnitude_bits(x);
  const uint second = lbi_magnitude_bits(y);
  const lbi_legs legs = {first > second ? first : second, first > second ? second : first};
  return legs;
}

#define LBI_EXPORT_HYPOT_ALIASES                                                     \
  LB_API float __ocl_svml_hypotf_ha(float x, float y) { return lb_hypot_f32(x, y); } \
  LB_API float hypotf_ha(float x, float y) { return lb_hypot_f32(x, y); }

#endif
