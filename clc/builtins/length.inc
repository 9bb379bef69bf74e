// Included once for each type LBI_T.

LBI_INLINE LBI_T_WORD LBI_FOR_T(largest_magnitude)(LBI_LANES x) {
  LBI_T_WORD largest = 0;
  LBI_UNROLL
  for (int i = 0; i < 4; ++i) {
    const LBI_T_WORD magnitude = lbi_magnitude_bits(x[i]);
    largest = magnitude > largest ? magnitude : largest;
  }
  return largest;
}

// The normal power of two that is nearest below a magnitude, or else nearest to it.
LBI_INLINE LBI_T LBI_FOR_T(binade_of)(LBI_T_WORD magnitude) {
  const LBI_T_WORD raised = magnitude < LBI_T_HIDDEN_BIT ? LBI_T_HIDDEN_BIT : magnitude;
  const LBI_T_WORD finite = raised < LBI_T_INFINITY_BITS ? raised : LBI_T_INFINITY_BITS - 1;
  return LBI_T_FROM_BITS(finite & LBI_T_INFINITY_BITS);
}

LBI_STEP_API LBI_T LBI_FOR_T(root_step)(LBI_T x) { return LBI_BY_TYPE(lb_sqrt_f32, lbi_sqrt)(x); }

LBI_STEP_API LBI_T LBI_FOR_T(quotient_step)(LBI_T x, LBI_T y) {
  return LBI_BY_TYPE(lb_divide_f32, lbi_divide)(x, y);
}

// Multiplies the lanes by 2 / binade, which is normal too, and returns their length.
LBI_INLINE LBI_T LBI_FOR_T(scale_and_measure)(LBI_LANES x, LBI_T binade) {
  const LBI_T scale = LBI_T_FROM_BITS(LBI_T_INFINITY_BITS - LBI_T_BITS(binade));
  LBI_T sum = 0;
  LBI_UNROLL
  for (int i = 0; i < 4; ++i) {
    x[i] *= scale;
    sum += lbi_term(x[i], x[i]);
  }
  return LBI_FOR_T(root_step)(sum);
}

LBI_LANES_API void LBI_FOR_T(length)(LBI_LANES x) {
  const LBI_T binade = LBI_FOR_T(binade_of)(LBI_FOR_T(largest_magnitude)(x));
  x[0] = lbi_term(LBI_FOR_T(scale_and_measure)(x, binade) * (LBI_T)0.5f, binade);
}

LBI_LANES_API void LBI_FOR_T(distance)(LBI_LANES x, LBI_LANES y) {
  LBI_UNROLL
  for (int i = 0; i < 4; ++i) x[i] -= y[i];
  LBI_FOR_T(length)(x);
}

LBI_LANES_API void LBI_FOR_T(normalize)(LBI_LANES x) {
  const LBI_T_WORD largest = LBI_FOR_T(largest_magnitude)(x);
  const bool has_infinity = largest == LBI_T_INFINITY_BITS;
  const LBI_T binade = has_infinity ? (LBI_T)1 : LBI_FOR_T(binade_of)(largest);
  LBI_UNROLL
  for (int i = 0; i < 4; ++i) {
    const LBI_T limit = lbi_times_sign_of(LBI_T_IS_INFINITE(x[i]) ? (LBI_T)1 : (LBI_T)0, x[i]);
    x[i] = has_infinity ? limit : x[i];
  }
  const LBI_T measured = LBI_FOR_T(scale_and_measure)(x, binade);
  const LBI_T divisor = largest == 0 ? (LBI_T)1 : measured;
  LBI_UNROLL
  for (int i = 0; i < 4; ++i) x[i] = LBI_FOR_T(quotient_step)(x[i], divisor);
}

#undef LBI_T
