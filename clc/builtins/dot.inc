// Included once for each type LBI_T.

LBI_INLINE LBI_T LBI_FOR_T(scaled_dot)(LBI_LANES x, LBI_LANES y, LBI_T scale, int count) {
  LBI_T sum = lbi_product(x[0] * scale, y[0] * scale);
  LBI_UNROLL
  for (int i = 1; i < count; ++i) sum += lbi_product(x[i] * scale, y[i] * scale);
  return sum;
}

// If the plain sum overflows, it is taken again at a scale at which four products cannot.
LBI_INLINE LBI_T LBI_FOR_T(safe_dot)(LBI_LANES x, LBI_LANES y, int count) {
  const LBI_T plain = LBI_FOR_T(scaled_dot)(x, y, 1, count);
  const bool fits = LBI_T_IS_FINITE(plain);
  const LBI_T down = fits ? (LBI_T)1 : LBI_BY_TYPE(0x1p-65f, 0x1p-513);
  const LBI_T up = fits ? (LBI_T)1 : LBI_BY_TYPE(0x1p65f, 0x1p513);
  const LBI_T rescued = lbi_product(LBI_FOR_T(scaled_dot)(x, y, down, count) * up, up);
  // Scaling could turn the factor of an infinity into zero.
  return rescued != rescued ? plain : rescued;
}

LBI_LANES_API void LBI_FOR_T(dot)(LBI_LANES x, LBI_LANES y) { x[0] = LBI_FOR_T(safe_dot)(x, y, 4); }

LBI_STEP_API LBI_T LBI_FOR_T(negation_step)(LBI_T x) { return -x; }

LBI_LANES_API void LBI_FOR_T(cross)(LBI_LANES x, LBI_LANES y) {
  const LBI_T kept[3] = {x[0], x[1], x[2]};
  LBI_UNROLL
  for (int i = 0; i < 3; ++i) {
    LBI_T left[2] = {kept[(i + 1) % 3], LBI_FOR_T(negation_step)(kept[(i + 2) % 3])};
    LBI_T right[2] = {y[(i + 2) % 3], y[(i + 1) % 3]};
    x[i] = LBI_FOR_T(safe_dot)(left, right, 2);
  }
  x[3] = 0;
}

#undef LBI_T
