// Included once for each type LBI_T, to define LBI_TRIAL.

typedef struct {
  LBI_T value;
  bool is_sure;
} LBI_TRIAL;

LBI_OVERLOAD LBI_T lbi_nan_if_unsure(LBI_TRIAL x) { return x.is_sure ? x.value : (LBI_T)LBI_NAN; }

// A stage may return an estimate, a trial, or a number that is NaN where it gives up.
LBI_OVERLOAD LBI_TRIAL lbi_try_to_round(LBI_TRIAL x) { return x; }
LBI_OVERLOAD LBI_TRIAL lbi_try_to_round(LBI_T x) { return (LBI_TRIAL){x, !lbi_is_nan(x)}; }

// x, unless the result is known to be `known`.
LBI_OVERLOAD LBI_TRIAL lbi_unless(bool is_known, LBI_T known, LBI_TRIAL x) {
  return (LBI_TRIAL){is_known ? known : x.value, (bool)(is_known | x.is_sure)};
}

// scale (high + low), rounded once. Without fma, that needs a normal float as its result.
LBI_OVERLOAD LBI_T lbi_scaled_sum(LBI_T high, LBI_T low, LBI_T scale) {
#ifdef LBI_LACKS_FMA
  if (sizeof high == sizeof(float)) return (high + low) * scale;
#endif
  return lbi_fma(low, scale, high * scale);
}

// The rounding test of scale (high + low +- error): whether both ends round to one number. `scale`
// is 0 or a signed power of two, whose product with `high` is exact. `error` must also cover the
// rounding of low plus or minus itself. NaN fails. A zero has the sign of `scale`, provided that
// `high` and low + error have no minus sign.
LBI_OVERLOAD LBI_TRIAL lbi_try_to_round(LBI_T high, LBI_T low, LBI_T error, LBI_T scale) {
  const LBI_T above = lbi_scaled_sum(high, low + error, scale);
  const LBI_T below = lbi_scaled_sum(high, low - error, scale);
  return (LBI_TRIAL){above, above == below};
}

#undef LBI_T
#undef LBI_TRIAL
