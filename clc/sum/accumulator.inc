// Included once for each type LBI_T.

// A finite |x| is its significand times 2^scale least subnormals.
LBI_OVERLOAD int lbi_scale_of(LBI_T x) {
  return lbi_greater((int)(lbi_magnitude_bits(x) >> LBI_T_FRACTION_BITS), 1) - 1;
}

// 0 if x is not finite. Nothing here branches, since data may hold NaN and zeros at random.
LBI_OVERLOAD ulong lbi_significand_of(LBI_T x) {
  const ulong significand =
      lbi_magnitude_bits(x) - ((LBI_T_WORD)lbi_scale_of(x) << LBI_T_FRACTION_BITS);
  return significand & -(ulong)LBI_T_IS_FINITE(x);
}

// Of the term x y. Beside an infinity, a zero makes NaN.
LBI_OVERLOAD int lbi_flags_of(LBI_T x, LBI_T y) {
  const int is_negative = LBI_T_IS_NEGATIVE(LBI_T_BITS(x) ^ LBI_T_BITS(y));
  const LBI_T_WORD a = lbi_magnitude_bits(x), b = lbi_magnitude_bits(y);
  const int is_special = (a >= LBI_T_INFINITY_BITS) | (b >= LBI_T_INFINITY_BITS);
  const int would_be_nan = (a - 1 >= LBI_T_INFINITY_BITS) | (b - 1 >= LBI_T_INFINITY_BITS);
  const int infinities = (-would_be_nan & LBI_HAS_NAN) | (-is_negative & LBI_HAS_MINUS_INFINITY) |
                         ((is_negative - 1) & LBI_HAS_PLUS_INFINITY);
  return lbi_flags_of_sign(is_negative) | (-is_special & infinities);
}

LBI_OVERLOAD lbi_addend lbi_addend_of(LBI_T x) {
  return lbi_signed_addend(LBI_T_IS_NEGATIVE(LBI_T_BITS(x)), lbi_significand_of(x), 0,
                           lbi_scale_of(x) + LBI_T_DEPTH, lbi_flags_of(x, (LBI_T)1));
}

LBI_OVERLOAD lbi_addend lbi_addend_of(LBI_T x, LBI_T y) {
  const bool is_negative = LBI_T_IS_NEGATIVE(LBI_T_BITS(x) ^ LBI_T_BITS(y));
  const ulong a = lbi_significand_of(x), b = lbi_significand_of(y);
  const int position = lbi_scale_of(x) + lbi_scale_of(y), flags = lbi_flags_of(x, y);
  if (LBI_BY_TYPE(true, false)) return lbi_signed_addend(is_negative, a * b, 0, position, flags);
  const ulong a_high = a >> 32, a_low = (uint)a, b_high = b >> 32, b_low = (uint)b;
  const ulong middle = a_high * b_low + a_low * b_high + (a_low * b_low >> 32);
  const ulong high = (a_high * b_high << (64 - LBI_HIGH_SHIFT)) + (middle >> (LBI_HIGH_SHIFT - 32));
  return lbi_signed_addend(is_negative, a * b - (high << LBI_HIGH_SHIFT), high, position, flags);
}

// The bits of sum / divisor, rounded to nearest even in the format that has these fields.
LBI_SHARED ulong LBI_FOR_T(round_quotient)(LBI_PRIVATE const LBI_T_SUM* sum, ulong divisor,
                                           int exponent_bits, int fraction_bits) {
  const ulong sign_bit = (ulong)1 << (exponent_bits + fraction_bits);
  const ulong hidden_bit = (ulong)1 << fraction_bits;
  const ulong infinity = sign_bit - hidden_bit;
  const int flags = sum->words[0];
  if ((flags & LBI_HAS_NAN) == LBI_HAS_NAN || divisor == 0) return infinity | hidden_bit / 2;
  if ((flags & LBI_HAS_PLUS_INFINITY) != 0) return infinity;
  if ((flags & LBI_HAS_MINUS_INFINITY) != 0) return sign_bit | infinity;

  LBI_PRIVATE const int* digits = sum->words + 1;
  int bottom = 0, top = LBI_T_SUM_WORDS - 2;
  while (top >= 0 && digits[top] == 0) --top;
  // Terms that all have a minus sign and add up to zero are all -0.
  if (top < 0) return flags == LBI_HAS_TERM ? sign_bit : 0;
  while (digits[bottom] == 0) ++bottom;

  // The top digit outweighs the others, so it has the sum's sign.
  const bool is_negative = digits[top] < 0;
  uint magnitude[LBI_T_SUM_WORDS - 1];
  const int length = top - bottom + 1;
  long carry = 0;
  for (int i = 0; i < length; ++i) {
    carry += is_negative ? -(long)digits[bottom + i] : digits[bottom + i];
    magnitude[i] = (uint)carry;
    carry >>= 32;
  }

  // Long division, down to the bit that follows the result's last. `at` counts from the bottom
  // digit.
  const int lowest = LBI_T_POSITION(1 - (1 << (exponent_bits - 1)) - fraction_bits) - 32 * bottom;
  int at = lbi_greater(32 * (length - 1) + lbi_bit_length(magnitude[length - 1]), lowest + 1);
  ulong quotient = 0, rest = 0;
  while (quotient < 2 * hidden_bit && at > lowest) {
    --at;
    const uint bit = (lbi_limb_or_zero(magnitude, length, at >> 5) >> (at & 31)) & 1;
    // 2 rest + bit, compared and reduced in a way that cannot overflow.
    const bool fits = rest + bit >= divisor - rest;
    rest += rest + bit - (fits ? divisor : 0);
    quotient += quotient + fits;
  }
  const bool has_more = rest != 0 || at >= 32 || (at > 0 && magnitude[0] << (32 - at) != 0);

  const ulong truncated = ((ulong)(at - lowest) << fraction_bits) + (quotient >> 1);
  const ulong rounded = truncated + (quotient & (truncated | has_more) & 1);
  return (is_negative ? sign_bit : 0) | (rounded < infinity ? rounded : infinity);
}

LB_API void LBI_BUILTIN(sum_merge)(LBI_PRIVATE LBI_T_SUM* sum, LBI_PRIVATE const LBI_T_SUM* other) {
  lbi_add_words(LBI_WORDS_OF(sum), other->words);
}

#undef LBI_T
