// Included once for each type LBI_T.

typedef struct {
  int grid;  // The first level's is 2^grid.
  LBI_T_WORD patterns[4];
  LBI_T_WORD strays;  // The bits of each first t, counted from the start of its range.
  LBI_T_WORD losses;  // Apart from its sign bit, 0 unless part of a term is lost.
  LBI_T_WORD signs;   // Its top bit says that every term has had a minus sign.
} LBI_T_WINDOW;

// Whether this thread rounds to nearest and keeps subnormals, as a window needs.
LBI_INLINE bool LBI_FOR_T(has_default_mode)(void) {
  volatile LBI_T_WORD least_bits = 1, one_bits = LBI_T_BITS((LBI_T)1);
  const LBI_T least = LBI_T_FROM_BITS((LBI_T_WORD)least_bits);
  const LBI_T one = LBI_T_FROM_BITS((LBI_T_WORD)one_bits);
  return one + least == one - least && LBI_T_BITS(lbi_fma(least, one, least + least)) == 3;
}

// A window for magnitudes up to 2^(top + 1), moved so that every anchor is normal. A rounded
// product that passes is 0 or at least 2^(2p + 2) least subnormals, so its error does not
// underflow.
LBI_INLINE LBI_T_WINDOW LBI_FOR_T(empty_window)(int top, bool of_products) {
  const int finest = (of_products ? 2 * LBI_T_FRACTION_BITS + 2 : 0) - LBI_T_DEPTH;
  const int grid =
      lbi_greater(top + 3 - LBI_T_LEVEL_BITS, finest + (LBI_T_LEVELS - 1) * LBI_T_LEVEL_BITS);
  const LBI_T_WINDOW window = {
      lbi_lesser(grid, LBI_T_BIAS - LBI_T_FRACTION_BITS), {0, 0, 0, 0}, 0, 0, ~(LBI_T_WORD)0};
  return window;
}

LBI_OVERLOAD LBI_T lbi_anchor(LBI_PRIVATE const LBI_T_WINDOW* window, int level) {
  const int field = window->grid - level * LBI_T_LEVEL_BITS + LBI_T_FRACTION_BITS + LBI_T_BIAS;
  return LBI_T_FROM_BITS((LBI_T_WORD)field << LBI_T_FRACTION_BITS | LBI_T_HIDDEN_BIT / 2);
}

// Returns x rounded to the level's grid. `offset` is its anchor, less what the level above took.
LBI_OVERLOAD LBI_T lbi_add_to_level(LBI_PRIVATE LBI_T_WINDOW* window, int level, LBI_T x,
                                    LBI_T offset) {
  const LBI_T t = x + offset;
  window->patterns[level] += LBI_T_BITS(t);
  return t - offset;
}

LBI_OVERLOAD void lbi_add_to_levels(LBI_PRIVATE LBI_T_WINDOW* window, int first, LBI_T x) {
  const LBI_T anchor = lbi_anchor(window, first), t = x + anchor;
  const LBI_T_WORD start = LBI_T_BITS(anchor) - ((LBI_T_WORD)1 << (LBI_T_LEVEL_BITS - 1));
  window->patterns[first] += LBI_T_BITS(t);
  if (first == 0) window->strays |= LBI_T_BITS(t) - start;

  LBI_T rest = x;
  LBI_T taken =
      lbi_add_to_level(window, first + 1, x, (anchor + lbi_anchor(window, first + 1)) - t);
  if (LBI_T_LEVELS == 3) {
    rest = x - taken;
    taken = lbi_add_to_level(window, first + 2, rest, lbi_anchor(window, first + 2));
  }
  window->losses |= LBI_T_BITS(taken) ^ LBI_T_BITS(rest);
}

LBI_OVERLOAD void lbi_add_to_window(LBI_PRIVATE LBI_T_WINDOW* window, LBI_T x) {
  lbi_add_to_levels(window, 0, x);
  window->signs &= LBI_T_BITS(x);
}

// A product that is in range has an error of at most g / 8, which starts one level lower.
LBI_OVERLOAD void lbi_add_to_window(LBI_PRIVATE LBI_T_WINDOW* window, LBI_T x, LBI_T y) {
  const LBI_T product = lbi_term(x, y);
  lbi_add_to_levels(window, 0, product);
  lbi_add_to_levels(window, 1, lbi_fma(x, y, -product));
  // A product of two factors that are not zero may have underflowed to zero.
  window->losses |= LBI_T_BITS(x) & -(LBI_T_WORD)((product == 0) & (y != 0));
  window->signs &= LBI_T_BITS(x) ^ LBI_T_BITS(y);
}

// Adds a window of `count` terms if it is exact, to an accumulator that has 1 at position `one`.
LBI_OVERLOAD bool lbi_add_if_exact(LBI_PRIVATE int* words, int word_count, int one,
                                   LBI_T_WINDOW window, int count, bool of_products) {
  if (window.strays >> LBI_T_LEVEL_BITS != 0 || window.losses << 1 != 0) return false;
  lbi_set_flags(words, lbi_flags_of_sign(LBI_T_IS_NEGATIVE(window.signs)));
  for (int level = 0; level < LBI_T_LEVELS + of_products; ++level) {
    const int visits = count * ((level < LBI_T_LEVELS) + (of_products && level > 0));
    const LBI_T_WORD steps =
        window.patterns[level] - visits * LBI_T_BITS(lbi_anchor(&window, level));
    lbi_add_shifted(words, word_count, (LBI_BY_TYPE(int, long))steps,
                    one + window.grid - level * LBI_T_LEVEL_BITS);
  }
  return true;
}

#undef LBI_T
