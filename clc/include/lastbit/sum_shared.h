// Accumulators that work-items share, in global or local memory. These functions are compiled with
// the kernel, since a module takes only private pointers and imports no atomic and no barrier.
//
// A shared accumulator is whole once all who add to it have returned: read it after a barrier, or
// in a later kernel.
#ifndef LASTBIT_SUM_SHARED_H
#define LASTBIT_SUM_SHARED_H

#include "sum.h"

#define LBI_PRIVATE __private

// Flags are never cleared, so a stale read costs at most one needless atomic.
#define LBI_DEFINE_ATOMICS(space)                                        \
  LBI_OVERLOAD int lbi_fetch_add(volatile space int* word, uint n) {     \
    return n == 0 ? 0 : (int)atomic_add((volatile space uint*)word, n);  \
  }                                                                      \
  LBI_OVERLOAD void lbi_set_flags(volatile space int* word, int flags) { \
    if ((flags & ~*word) != 0) atomic_or(word, flags);                   \
  }
LBI_DEFINE_ATOMICS(__global)
LBI_DEFINE_ATOMICS(__local)

#define LBI_DIGIT volatile __global int
#include "sum_carry.inc"
#define LBI_DIGIT volatile __local int
#include "sum_carry.inc"

#define LBI_DEFINE_ATOMIC_ADD_IN(space, type, T, Sum)                            \
  LBI_OVERLOAD void lb_sum_atomic_add_##type(space Sum* sum, T x) {              \
    lbi_addend addend;                                                           \
    lbi_value_addend_##type(x, &addend);                                         \
    lbi_add_addend(LBI_WORDS_OF(sum), addend);                                   \
  }                                                                              \
  LBI_OVERLOAD void lb_sum_atomic_add_product_##type(space Sum* sum, T x, T y) { \
    lbi_addend addend;                                                           \
    lbi_product_addend_##type(x, y, &addend);                                    \
    lbi_add_addend(LBI_WORDS_OF(sum), addend);                                   \
  }
#define LBI_DEFINE_ATOMIC_ADD(type, T, Sum) \
  LBI_DEFINE_ATOMIC_ADD_IN(__global, type, T, Sum) LBI_DEFINE_ATOMIC_ADD_IN(__local, type, T, Sum)
LBI_SUMMANDS(LBI_DEFINE_ATOMIC_ADD)

// The last barrier lets the caller use the scratch again.
LBI_INLINE void lbi_reduce_words(__private int* words, int count, volatile __local int* scratch) {
  if ((get_local_id(0) | get_local_id(1) | get_local_id(2)) == 0) {
    for (int i = 0; i < count; ++i) scratch[i] = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  lbi_add_words(scratch, count, words);
  barrier(CLK_LOCAL_MEM_FENCE);
  LBI_ROLLED
  for (int i = 0; i < count; ++i) words[i] = scratch[i];
  barrier(CLK_LOCAL_MEM_FENCE);
}

// All the work-items of a group call lb_sum_work_group together, and each one's `sum` becomes the
// group's. The scratch need not be cleared.
#define LBI_DEFINE_SHARED_MERGE(type, T, Sum)                                                   \
  LBI_OVERLOAD void lb_sum_atomic_merge_##type(__global Sum* sum, __private const Sum* other) { \
    lbi_add_words(LBI_WORDS_OF(sum), other->words);                                             \
  }                                                                                             \
  LBI_OVERLOAD void lb_sum_atomic_merge_##type(__local Sum* sum, __private const Sum* other) {  \
    lbi_add_words(LBI_WORDS_OF(sum), other->words);                                             \
  }                                                                                             \
  LBI_INLINE void lb_sum_work_group_##type(__private Sum* sum, __local Sum* scratch) {          \
    lbi_reduce_words(LBI_WORDS_OF(sum), scratch->words);                                        \
  }
LBI_ACCUMULATORS(LBI_DEFINE_SHARED_MERGE)

#endif
