// Included once for each kind of group. LBI_OURS(name) is our function for it, and
// LBI_VENDORS(name) the device's, which serves the integers. A loop runs equally often in all the
// work-items of a group of the kind LBI_IN_STEP(name).

#ifdef LBI_VENDORS
LBI_EACH_INTEGER(LBI_FORWARD_ALL)
#endif

#define LBI_OVER(span, operation, n)                                 \
  (span == LBI_WHOLE       ? LBI_OURS(reduce_##operation)(n)         \
   : span == LBI_INCLUSIVE ? LBI_OURS(scan_inclusive_##operation)(n) \
                           : LBI_OURS(scan_exclusive_##operation)(n))

LBI_INLINE ulong LBI_OURS(add_bits)(ulong bits, lbi_layout type, int span) {
  const ulong magnitude = bits & (type.sign_bit - 1);
  const int field = (int)(magnitude >> type.fraction_bits), scale = field - (field != 0);
  const ulong significand =
      magnitude < lbi_infinity_in(type) ? magnitude - ((ulong)scale << type.fraction_bits) : 0;
  const ulong tally = LBI_OVER(span, add, lbi_tally(bits, type));
  const int end = LBI_IN_STEP(reduce_max)(significand != 0 ? scale : 0) + type.fraction_bits + 1;
  int position = LBI_IN_STEP(reduce_min)(significand != 0 ? scale : end - 1);
  lbi_running_sum sum = {{0, 0, 0, 0}, {0, 0, 0, 0}, 0, 0};
  do {
    const long digit = lbi_shifted(significand, scale - position) & (LBI_PLACE - 1);
    lbi_add_place(&sum, LBI_OVER(span, add, bits & type.sign_bit ? -digit : digit), position);
    position += LBI_PLACE_BITS;
  } while (position < end);
  lbi_add_place(&sum, 0, position);
  return lbi_finish_sum(&sum, tally, type);
}

// The keys are in the order of the values, with -0 below +0 and NaN last.
LBI_INLINE ulong LBI_OURS(min_bits)(ulong bits, lbi_layout type, int span) {
  const ulong magnitude = bits & (type.sign_bit - 1);
  const long number = bits == magnitude ? magnitude : ~magnitude;
  const long key = magnitude > lbi_infinity_in(type) ? (long)lbi_nan_in(type) : number;
  const long least = LBI_OVER(span, min, key);
  return least == LONG_MAX ? lbi_infinity_in(type) : least < 0 ? ~least | type.sign_bit : least;
}

LBI_INLINE ulong LBI_OURS(max_bits)(ulong bits, lbi_layout type, int span) {
  return LBI_OURS(min_bits)(bits ^ type.sign_bit, type, span) ^ type.sign_bit;
}

LBI_EACH_REAL(LBI_DEFINE_ALL)

#undef LBI_OURS
#undef LBI_VENDORS
#undef LBI_IN_STEP
