// fma for a device that has none. Mesa's llvmpipe calls a long routine for that of floats, and
// rounds that of doubles twice.

#ifdef LBI_LACKS_FMA
// The leading 12 bits of a normal x.
LBI_INLINE float lbi_upper_half(float x) { return as_float(as_uint(x) & 0xfffff000u); }

// Dekker's product and Knuth's sum leave a b + c as `sum` and two errors. Where the sum cancels it
// has none. Elsewhere they are under 1.5 of its ulp together, so adding them loses under 2^-22 of
// the result's. The device must not fuse these operations. If it flushes subnormals, a factor below
// 2^-103 may lose its lower half; the tests try every function on such a device.
LBI_INLINE float lbi_fma_by_halves(float a, float b, float c) {
  const float a_high = lbi_upper_half(a), a_low = a - a_high;
  const float b_high = lbi_upper_half(b), b_low = b - b_high;
  const float product = a * b;
  const float product_error =
      ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low;
  const float sum = product + c;
  const float from_c = sum - product;
  return sum + (((product - (sum - from_c)) + (c - from_c)) + product_error);
}
#endif

#if (defined(LBI_LACKS_FMA) || defined(LBI_MAY_LACK_FMA)) && LB_FP64
// For n != 0.
LBI_INLINE int lbi_long_leading_zeros(ulong n) {
  const uint high = (uint)(n >> 32);
  return lbi_leading_zeros(high != 0 ? high : (uint)n) + (high != 0 ? 0 : 32);
}

// The significand of a finite x != 0, in [2^62, 2^63).
LBI_INLINE ulong lbi_raised_significand(ulong x) {
  const ulong fraction = x << 12 >> 12;
  const ulong whole = x << 1 >> 53 != 0 ? fraction | 1ul << 52 : fraction;
  return whole << (lbi_long_leading_zeros(whole) - 1);
}

// Its exponent field, which runs below 1 for a subnormal.
LBI_INLINE int lbi_extended_field(ulong x) {
  const int field = (int)(x << 1 >> 53);
  return field != 0 ? field : 12 - lbi_long_leading_zeros(x << 1 >> 1);
}

// n 2^-count rounded to odd, for any count >= 0.
LBI_INLINE ulong lbi_shift_to_odd(ulong n, int count) {
  const ulong kept = count < 64 ? n >> count : 0;
  return kept | (ulong)(kept << (count & 63) != n);
}

// IEEE 754's fma for all arguments, in integers of two words.
LBI_RARE double lbi_fma_in_integers(double a, double b, double c) {
  const ulong x = as_ulong(a), y = as_ulong(b), z = as_ulong(c), infinity = 0x7fful << 53;
  if ((x << 1) - 1 >= infinity - 1 || (y << 1) - 1 >= infinity - 1) return a * b + c;
  if ((z << 1) - 1 >= infinity - 1) return z << 1 == 0 ? a * b : c;

  // Each term's leading bit is bit 124, or the product's 125, and its last 20 bits are 0.
  const ulong m = lbi_raised_significand(x), n = lbi_raised_significand(y);
  const ulong least = (m & 0xffffffffu) * (n & 0xffffffffu);
  const ulong middle =
      (m >> 32) * (n & 0xffffffffu) + (m & 0xffffffffu) * (n >> 32) + (least >> 32);
  const ulong product = (m >> 32) * (n >> 32) + (middle >> 32);
  const ulong product_low = middle << 32 | (least & 0xffffffffu);
  const ulong addend = lbi_raised_significand(z) >> 2;
  const int product_field = lbi_extended_field(x) + lbi_extended_field(y) - 1023;
  const int gap = lbi_extended_field(z) - product_field;

  // The term with the lesser exponent is shifted. If it loses bits, the sum cannot cancel.
  const int shift = gap > 0 ? gap : -gap;
  ulong high = gap > 0 ? product : addend, low = gap > 0 ? product_low : 0;
  low = shift < 64 ? high << 1 << (63 - shift) | lbi_shift_to_odd(low, shift)
                   : lbi_shift_to_odd(high, shift - 64) | (ulong)(low != 0);
  high = shift < 64 ? high >> shift : 0;

  // A difference adds the two's complement, and takes it again if the result is negative.
  const ulong subtracts = (x ^ y ^ z) >> 63, other_low = gap > 0 ? 0 : product_low;
  high = (high ^ -subtracts) + (subtracts & (ulong)(low == 0));
  low = (low ^ -subtracts) + subtracts + other_low;
  high += (gap > 0 ? addend : product) + (ulong)(low < other_low);
  const ulong flips = high >> 63;
  high = (high ^ -flips) + (flips & (ulong)(low == 0));
  low = (low ^ -flips) + flips;
  if ((high | low) == 0) return 0.0;

  // The leading 64 bits rounded to odd, then 55 or as many as a subnormal has room for, then 53.
  const int zeros = lbi_long_leading_zeros(high != 0 ? high : low);
  const ulong top = high != 0 ? high << zeros | lbi_shift_to_odd(low, 64 - zeros) : low << zeros;
  const int field = product_field + (gap > 0 ? gap : 0) + (high != 0 ? 3 : -61) - zeros;
  const ulong quarters = lbi_shift_to_odd(top, field > 0 ? 9 : 10 - field);
  const ulong nearest = (quarters + 1 + (quarters >> 2 & 1)) >> 2;
  const ulong finite = ((ulong)(field > 0 ? field - 1 : 0) << 52) + nearest;
  const ulong sign = ((gap > 0 ? z : x ^ y) >> 63 ^ flips) << 63;
  return as_double(sign | (field < 2047 ? finite : infinity >> 1));
}
#endif
