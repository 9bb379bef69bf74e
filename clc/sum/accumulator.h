// An accumulator in private memory. All of it is integer arithmetic on bits, which no rounding
// mode, flushing or contraction can change.
#pragma once

#include "../arith/limbs.h"
#include "../arith/narrow.h"
#include "../builtins/types.h"
#include "../include/lastbit/sum_state.h"

LBI_OVERLOAD int lbi_fetch_add(LBI_PRIVATE int* word, uint n) {
  const int old = *word;
  *word = (int)((uint)old + n);
  return old;
}

LBI_OVERLOAD void lbi_set_flags(LBI_PRIVATE int* word, int flags) { *word |= flags; }

#define LBI_DIGIT LBI_PRIVATE int
#include "../include/lastbit/sum_carry.inc"

LBI_INLINE int lbi_flags_of_sign(int is_negative) {
  return LBI_HAS_TERM | ((is_negative - 1) & LBI_HAS_PLUS_SIGN);
}

LBI_INLINE lbi_addend lbi_signed_addend(bool is_negative, ulong low, ulong high, int position,
                                        int flags) {
  const long mask = -(long)is_negative;
  return (lbi_addend){((long)low ^ mask) - mask, ((long)high ^ mask) - mask, position, flags};
}

#define LBI_T_SUM LBI_BY_TYPE(lb_f32_sum, lb_f64_sum)
#define LBI_T_SUM_WORDS LBI_BY_TYPE(LB_F32_SUM_WORDS, LB_F64_SUM_WORDS)
#define LBI_T_IS_NEGATIVE(bits) (((bits) >> LBI_BY_TYPE(31, 63)) != 0)
// The least subnormal is 2^-LBI_T_DEPTH, and 2^n is at this position in an accumulator.
#define LBI_T_DEPTH (LBI_T_BIAS + LBI_T_FRACTION_BITS - 1)
#define LBI_T_POSITION(n) ((n) + 2 * LBI_T_DEPTH)

#define LBI_T float
#include "accumulator.inc"

#if LB_FP64
#define LBI_T double
#include "accumulator.inc"
#endif
