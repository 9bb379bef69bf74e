// Included once for each type LBI_STORED, whose values LBI_WIDEN to LBI_T. LBI_FIELDS are the
// widths of its exponent and its fraction.

LB_API void LBI_NAMED(lbi_value_addend)(LBI_STORED x, LBI_PRIVATE lbi_addend* addend) {
  *addend = lbi_addend_of(LBI_WIDEN(x));
}

LB_API void LBI_NAMED(lbi_product_addend)(LBI_STORED x, LBI_STORED y,
                                          LBI_PRIVATE lbi_addend* addend) {
  *addend = lbi_addend_of(LBI_WIDEN(x), LBI_WIDEN(y));
}

LB_API void LBI_NAMED(lb_sum_add)(LBI_PRIVATE LBI_T_SUM* sum, LBI_STORED x) {
  lbi_add_addend(LBI_WORDS_OF(sum), lbi_addend_of(LBI_WIDEN(x)));
}

LB_API void LBI_NAMED(lb_sum_add_product)(LBI_PRIVATE LBI_T_SUM* sum, LBI_STORED x, LBI_STORED y) {
  lbi_add_addend(LBI_WORDS_OF(sum), lbi_addend_of(LBI_WIDEN(x), LBI_WIDEN(y)));
}

LB_API LBI_STORED LBI_NAMED(lb_sum_mean)(LBI_PRIVATE const LBI_T_SUM* sum, ulong count) {
  return LBI_FROM_BITS(LBI_FOR_T(round_quotient)(sum, count, LBI_FIELDS));
}

LB_API LBI_STORED LBI_NAMED(lb_sum_round)(LBI_PRIVATE const LBI_T_SUM* sum) {
  return LBI_NAMED(lb_sum_mean)(sum, 1);
}

// ---- Arrays. Term i is x[i stride], times y[i stride] unless y is null.

#define LBI_TERMS LBI_GLOBAL const LBI_STORED *x, LBI_GLOBAL const LBI_STORED *y, ulong stride
#define LBI_AT(array, i) LBI_WIDEN((array)[(i) * stride])

// The exponent of the largest term, and some room for larger ones.
LBI_INLINE int LBI_NAMED(lbi_top_exponent)(LBI_TERMS, int count) {
  int field = 0;
  for (int i = 0; i < count; ++i) {
    const LBI_T term = y ? LBI_AT(x, i) * LBI_AT(y, i) : LBI_AT(x, i);
    field = lbi_greater(field, (int)(lbi_magnitude_bits(term) >> LBI_T_FRACTION_BITS));
  }
  return field - LBI_T_BIAS + 3;
}

// Adds the terms and returns true, if a window for this top exponent holds them.
LBI_INLINE bool LBI_NAMED(lbi_try_window)(LBI_PRIVATE LBI_T_SUM* sum, LBI_TERMS, int count,
                                          int top) {
  LBI_T_WINDOW window = LBI_FOR_T(empty_window)(top, y != 0);
  if (y) {
    for (int i = 0; i < count; ++i) lbi_add_to_window(&window, LBI_AT(x, i), LBI_AT(y, i));
  } else {
    for (int i = 0; i < count; ++i) lbi_add_to_window(&window, LBI_AT(x, i));
  }
  return lbi_add_if_exact(LBI_WORDS_OF(sum), LBI_T_POSITION(0), window, count, y != 0);
}

// A product of floats is exact in double, and quicker to add there, unless double is slow. A
// float's top exponent is at least -124, so the window's grids are no finer than the accumulator's
// unit.
LBI_INLINE bool LBI_NAMED(lbi_try_quickest)(LBI_PRIVATE LBI_T_SUM* sum, LBI_TERMS, int count,
                                            int top) {
#if !LBI_FORM_NOFP64
  if (y && LBI_BY_TYPE(true, false)) {
    lbi_window_f64 window = lbi_empty_window_f64(top, false);
    for (int i = 0; i < count; ++i)
      lbi_add_to_window(&window, (double)LBI_AT(x, i) * (double)LBI_AT(y, i));
    return lbi_add_if_exact(LBI_WORDS_OF(sum), LBI_T_POSITION(0), window, count, false);
  }
#endif
  return LBI_NAMED(lbi_try_window)(sum, x, y, stride, count, top);
}

// Earlier terms nearly always tell the size of these, which are then read only once.
LBI_INLINE bool LBI_NAMED(lbi_try_block)(LBI_PRIVATE LBI_T_SUM* sum, LBI_TERMS, int count,
                                         LBI_PRIVATE int* top) {
  while (!LBI_NAMED(lbi_try_quickest)(sum, x, y, stride, count, *top)) {
    const int fitted = LBI_NAMED(lbi_top_exponent)(x, y, stride, count);
    if (fitted == *top) return false;
    *top = fitted;
  }
  return true;
}

LBI_INLINE lbi_addend LBI_NAMED(lbi_addend_at)(LBI_TERMS, int i) {
  return y ? lbi_addend_of(LBI_AT(x, i), LBI_AT(y, i)) : lbi_addend_of(LBI_AT(x, i));
}

LBI_INLINE void LBI_NAMED(lbi_add_through_bins)(LBI_PRIVATE LBI_T_SUM* sum, LBI_TERMS, int count) {
  long bins[2 * LBI_T_SUM_WORDS];
  LBI_ROLLED
  for (int i = 0; i < 2 * LBI_T_SUM_WORDS; ++i) bins[i] = 0;
  // The flags have a loop of their own, which can be vectorised.
  int flags = 0;
  if (y) {
    for (int i = 0; i < count; ++i) flags |= lbi_flags_of(LBI_AT(x, i), LBI_AT(y, i));
    for (int i = 0; i < count; ++i) {
      const lbi_addend addend = lbi_addend_of(LBI_AT(x, i), LBI_AT(y, i));
      lbi_add_to_bins(bins, LBI_T_SUM_WORDS, addend, LBI_BY_TYPE(false, true));
    }
  } else {
    for (int i = 0; i < count; ++i) flags |= lbi_flags_of(LBI_AT(x, i), (LBI_T)1);
    for (int i = 0; i < count; ++i) {
      lbi_add_to_bins(bins, LBI_T_SUM_WORDS, lbi_addend_of(LBI_AT(x, i)), false);
    }
  }
  lbi_add_bins(LBI_WORDS_OF(sum), bins, flags);
}

// Blocks are multiples of 16 terms, since GCC's -O2 vectorises only a loop that has no remainder.
// After n failures in a row, the window is not tried on the next n - 1 blocks.
LBI_INLINE void LBI_NAMED(lbi_add_array)(LBI_PRIVATE LBI_T_SUM* sum, LBI_TERMS, ulong count) {
  const bool may_try = count >= 16 && LBI_FOR_T(has_default_mode)();
  int top = may_try ? LBI_NAMED(lbi_top_exponent)(x, y, stride, 16) : 0;
  int failures = 0, pause = 0;
  while (count >= 16) {
    const int block = (count < LBI_BLOCK_TERMS ? (int)count : LBI_BLOCK_TERMS) & ~15;
    const bool is_tried = may_try && pause == 0;
    if (is_tried && LBI_NAMED(lbi_try_block)(sum, x, y, stride, block, &top)) {
      failures = 0;
    } else {
      LBI_NAMED(lbi_add_through_bins)(sum, x, y, stride, block);
      pause = is_tried ? failures++ : lbi_greater(pause - 1, 0);
    }
    x += block * stride;
    if (y) y += block * stride;
    count -= block;
  }
  for (int i = 0; i < (int)count; ++i)
    lbi_add_addend(LBI_WORDS_OF(sum), LBI_NAMED(lbi_addend_at)(x, y, stride, i));
}

#undef LBI_AT
#undef LBI_TERMS
#undef LBI_T
#undef LBI_STORED
#undef LBI_NAMED
#undef LBI_WIDEN
#undef LBI_FROM_BITS
#undef LBI_FIELDS
