// Included once for each type LBI_T.

LBI_CHEAP_API LBI_T LBI_BUILTIN(fma)(LBI_T a, LBI_T b, LBI_T c) { return lbi_fma(a, b, c); }
LBI_CHEAP_API LBI_T LBI_BUILTIN(mad)(LBI_T a, LBI_T b, LBI_T c) { return lbi_product(a, b) + c; }

// Unlike x + (y - x) a, this cannot overflow on the way, and gives y at a = 1.
LB_API LBI_T LBI_BUILTIN(mix)(LBI_T x, LBI_T y, LBI_T a) {
  return lbi_fma(a, y, lbi_fma(-a, x, x));
}

// Each constant is truncated to its high word, so that both words are positive and zeros and
// infinities pass through.
LB_API LBI_T LBI_BUILTIN(degrees)(LBI_T x) {
  const LBI_T high = LBI_BY_TYPE(0x1.ca5dcp5f, 0x1.ca5dc1a63c1f7p5);
  return lbi_fma(x, high, lbi_product(x, LBI_BY_TYPE(0x1.a63c2p-19f, 0x1.70c2a5d4dfd03p-48)));
}

LB_API LBI_T LBI_BUILTIN(radians)(LBI_T x) {
  const LBI_T high = LBI_BY_TYPE(0x1.1df46ap-6f, 0x1.1df46a2529d39p-6);
  return lbi_fma(x, high, lbi_product(x, LBI_BY_TYPE(0x1.294e9cp-33f, 0x1.5c1d8becdd291p-62)));
}

#undef LBI_T
