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
//
// Included once for each type LBI_T, with its double-word type LBI_TT and LBI_U for u.

LBI_OVERLOAD LBI_T lbi_raise_leg(LBI_T b) { return b > LBI_U / 256 ? b : LBI_U / 256; }

LBI_OVERLOAD LBI_TT lbi_sum_of_squares(LBI_T a, LBI_T b) {
  return lbi_fast_sum(lbi_term(a, a), lbi_term(b, b));
}

// `root` is the device's square root of the sum's high word.
LBI_OVERLOAD LBI_T lbi_hypot_from_root(LBI_T a, LBI_T b, LBI_TT sum, LBI_T root) {
  const LBI_T a2_low = lbi_exact_product(a, a).low;
  const LBI_T b2_low = lbi_exact_product(b, b).low;
  const LBI_T residual = lbi_near_fma(-root, root, sum.high) + (sum.low + (a2_low + b2_low));
  const LBI_T newton = root + (lbi_divide(residual, root + root) - LBI_U / 2);
  const LBI_T below = newton > a ? newton : a;
  const LBI_T subnormal_rounder = below < 2 ? 2 : 0;
  const LBI_T lower = (below + subnormal_rounder) - subnormal_rounder;

  const LBI_T half_gap = lower < 4 ? LBI_U / 2 : LBI_U;
  const LBI_T upper = lower + 2 * half_gap;
  const LBI_T excess = ((lbi_near_fma(-lower, upper, sum.high) + sum.low) + a2_low) + b2_low;
  const LBI_T excess_at_tie = half_gap * half_gap;
  const LBI_T even = lower + half_gap;
  const LBI_T not_above = excess < excess_at_tie ? lower : even;
  return excess > excess_at_tie ? upper : not_above;
}

LBI_OVERLOAD LBI_T lbi_scaled_hypot(LBI_T a, LBI_T smaller) {
  const LBI_T b = lbi_raise_leg(smaller);
  const LBI_TT sum = lbi_sum_of_squares(a, b);
  return lbi_hypot_from_root(a, b, sum, lbi_approximate_sqrt(sum.high));
}

#undef LBI_T
#undef LBI_TT
#undef LBI_U
