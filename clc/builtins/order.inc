// Included once for each type LBI_T.

LBI_CHEAP_API LBI_T LBI_BUILTIN(fabs)(LBI_T x) { return lbi_abs(x); }
LB_API LBI_T LBI_BUILTIN(copysign)(LBI_T x, LBI_T y) { return lbi_times_sign_of(lbi_abs(x), y); }

LB_API LBI_T LBI_BUILTIN(sign)(LBI_T x) {
  const LBI_T unless_nan = lbi_magnitude_bits(x) == 0 ? x : lbi_times_sign_of((LBI_T)1, x);
  return lbi_is_nan(x) ? 0 : unless_nan;
}

LB_API LBI_T LBI_BUILTIN(max)(LBI_T x, LBI_T y) { return LBI_SELECT_max(LBI_T, x, y); }
LB_API LBI_T LBI_BUILTIN(min)(LBI_T x, LBI_T y) { return LBI_SELECT_min(LBI_T, x, y); }
LB_API LBI_T LBI_BUILTIN(fmax)(LBI_T x, LBI_T y) { return LBI_SELECT_fmax(LBI_T, x, y); }
LB_API LBI_T LBI_BUILTIN(fmin)(LBI_T x, LBI_T y) { return LBI_SELECT_fmin(LBI_T, x, y); }
LB_API LBI_T LBI_BUILTIN(fdim)(LBI_T x, LBI_T y) { return LBI_SELECT_fdim(LBI_T, x, y); }
LB_API LBI_T LBI_BUILTIN(step)(LBI_T edge, LBI_T x) { return LBI_SELECT_step(LBI_T, edge, x); }
LB_API LBI_T LBI_BUILTIN(clamp)(LBI_T x, LBI_T low, LBI_T high) {
  return LBI_SELECT_clamp(LBI_T, x, low, high);
}

LB_API LBI_T LBI_BUILTIN(maxmag)(LBI_T x, LBI_T y) {
  const LBI_T larger = LBI_BUILTIN(fmax)(x, y);
  const LBI_T unless_x = lbi_abs(y) > lbi_abs(x) ? y : larger;
  return lbi_abs(x) > lbi_abs(y) ? x : unless_x;
}

LB_API LBI_T LBI_BUILTIN(minmag)(LBI_T x, LBI_T y) {
  const LBI_T smaller = LBI_BUILTIN(fmin)(x, y);
  const LBI_T unless_x = lbi_abs(y) < lbi_abs(x) ? y : smaller;
  return lbi_abs(x) < lbi_abs(y) ? x : unless_x;
}

#undef LBI_T
