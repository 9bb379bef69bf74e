// Included once for each kind of memory, whose words have the type LBI_DIGIT. For that type,
// lbi_fetch_add(word, n) adds modulo 2^32 and returns the old word, and lbi_set_flags sets bits.
//
// Each step changes one word, and learns from the old word what it owes to the next. So the digits
// and the carries that are still owed add up to the sum at every moment, however steps interleave.

// Adds n to a digit, and returns the carry.
LBI_OVERLOAD long lbi_add_to_digit(LBI_DIGIT* digit, long n) {
  return (lbi_fetch_add(digit, (uint)n) + n + (long)0x80000000u) >> 32;
}

// Adds value 2^position, for |value| < 2^62.
LBI_OVERLOAD void lbi_add_shifted(LBI_DIGIT* words, int count, long value, int position) {
  const int first = 1 + (position >> 5), shift = position & 31;
  long carry = lbi_add_to_digit(words + first, (long)((uint)value << shift));
  // A CPU would mispredict a test of these carries. The later ones are nearly always 0.
  carry = lbi_add_to_digit(words + first + 1, carry + (value >> (32 - shift)));
  carry = lbi_add_to_digit(words + first + 2, carry);
  LBI_ROLLED
  for (int i = first + 3; carry != 0 && i < count; ++i) carry = lbi_add_to_digit(words + i, carry);
}

LBI_OVERLOAD void lbi_add_addend(LBI_DIGIT* words, int count, lbi_addend addend) {
  lbi_set_flags(words, addend.flags);
  lbi_add_shifted(words, count, addend.low, addend.position);
  if (addend.high != 0)
    lbi_add_shifted(words, count, addend.high, addend.position + LBI_HIGH_SHIFT);
}

LBI_OVERLOAD void lbi_add_words(LBI_DIGIT* words, int count, LBI_PRIVATE const int* other) {
  lbi_set_flags(words, other[0]);
  long carry = 0;
  LBI_ROLLED
  for (int i = 1; i < count; ++i) carry = lbi_add_to_digit(words + i, carry + other[i]);
}

#undef LBI_DIGIT
