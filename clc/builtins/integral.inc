// Included once for each type LBI_T.

LBI_CHEAP_API LBI_T LBI_BUILTIN(ceil)(LBI_T x) { return lbi_ceil(x); }
LBI_CHEAP_API LBI_T LBI_BUILTIN(floor)(LBI_T x) { return lbi_floor(x); }
LBI_CHEAP_API LBI_T LBI_BUILTIN(rint)(LBI_T x) { return lbi_rint(x); }
LBI_CHEAP_API LBI_T LBI_BUILTIN(trunc)(LBI_T x) { return lbi_trunc(x); }

// With the number just below 1/2, the sum reaches the next integer from a tie and from no less.
LB_API LBI_T LBI_BUILTIN(round)(LBI_T x) {
  return lbi_trunc(x + lbi_times_sign_of(LBI_BY_TYPE(0x1.fffffep-2f, 0x1.fffffffffffffp-2), x));
}

LB_API LBI_T LBI_BUILTIN(fract)(LBI_T x, LBI_PRIVATE LBI_T* whole) {
  const LBI_T below_one = LBI_BY_TYPE(0x1.fffffep-1f, 0x1.fffffffffffffp-1);
  *whole = lbi_floor(x);
  const LBI_T difference = x - *whole;
  const LBI_T fraction = difference > below_one ? below_one : difference;
  // Only zeros and infinities are their own doubles.
  return x + x == x ? lbi_times_sign_of((LBI_T)0, x) : fraction;
}

LB_API LBI_T LBI_BUILTIN(modf)(LBI_T x, LBI_PRIVATE LBI_T* whole) {
  *whole = lbi_trunc(x);
  const LBI_T fraction = lbi_abs(x - *whole);
  return lbi_times_sign_of(LBI_T_IS_INFINITE(x) ? 0 : fraction, x);
}

#undef LBI_T
