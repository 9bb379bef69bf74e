// Included once for each type LBI_T, to define its double-word type LBI_TT.

typedef struct {
  LBI_T high, low;
} LBI_TT;

LBI_OVERLOAD LBI_TT lbi_select(bool condition, LBI_TT a, LBI_TT b) {
  return (LBI_TT){condition ? a.high : b.high, condition ? a.low : b.low};
}

// Dekker's sum: exact if a is a multiple of b's last place, as when |a| >= |b|.
LBI_OVERLOAD LBI_TT lbi_fast_sum(LBI_T a, LBI_T b) {
  const LBI_T high = a + b;
  return (LBI_TT){high, (a - high) + b};
}

// Knuth's sum: exact for any a and b.
LBI_OVERLOAD LBI_TT lbi_exact_sum(LBI_T a, LBI_T b) {
  const LBI_T high = a + b;
  const LBI_T from_b = high - a;
  return (LBI_TT){high, (a - (high - from_b)) + (b - from_b)};
}

// The same number, with its low word at most half a unit in the last place of the high one.
LBI_OVERLOAD LBI_TT lbi_normalize(LBI_TT a) { return lbi_fast_sum(a.high, a.low); }

// a + b, where lbi_fast_sum is exact for the high words.
LBI_OVERLOAD LBI_TT lbi_fast_add(LBI_TT a, LBI_TT b) {
  const LBI_TT sum = lbi_fast_sum(a.high, b.high);
  return (LBI_TT){sum.high, sum.low + (a.low + b.low)};
}

LBI_OVERLOAD LBI_TT lbi_add(LBI_TT a, LBI_T b) {
  const LBI_TT sum = lbi_exact_sum(a.high, b);
  return (LBI_TT){sum.high, sum.low + a.low};
}

// Exact, barring underflow.
LBI_OVERLOAD LBI_TT lbi_exact_product(LBI_T a, LBI_T b) {
  const LBI_T high = lbi_term(a, b);
  return (LBI_TT){high, lbi_near_fma(a, b, -high)};
}

LBI_OVERLOAD LBI_TT lbi_multiply(LBI_TT a, LBI_TT b) {
  const LBI_TT product = lbi_exact_product(a.high, b.high);
  return (LBI_TT){product.high,
                  lbi_near_fma(a.low, b.high, lbi_near_fma(a.high, b.low, product.low))};
}

LBI_OVERLOAD LBI_TT lbi_multiply(LBI_TT a, LBI_T b) {
  const LBI_TT product = lbi_exact_product(a.high, b);
  return (LBI_TT){product.high, lbi_near_fma(a.low, b, product.low)};
}

// a * b + c. It needs |a * b| <= |c| / 2, so that c - high is exact and a second fma recovers the
// first one's error.
LBI_OVERLOAD LBI_TT lbi_fma_with_error(LBI_T a, LBI_T b, LBI_T c) {
  const LBI_T high = lbi_near_fma(a, b, c);
  return (LBI_TT){high, lbi_near_fma(a, b, c - high)};
}

// A compensated Horner step, sum * x + c.
LBI_OVERLOAD LBI_TT lbi_horner_step(LBI_TT sum, LBI_T x, LBI_TT c) {
  const LBI_TT head = lbi_fma_with_error(sum.high, x, c.high);
  return (LBI_TT){head.high, lbi_near_fma(sum.low, x, head.low + c.low)};
}

// The same step where x has two words.
LBI_OVERLOAD LBI_TT lbi_horner_step(LBI_TT sum, LBI_TT x, LBI_TT c) {
  return lbi_horner_step(sum, x.high, (LBI_TT){c.high, lbi_near_fma(sum.high, x.low, c.low)});
}

#undef LBI_T
#undef LBI_TT
