// Exact sums and dot products. An accumulator holds the sum of up to 2^53 terms with no error, so
// their order cannot matter, and the result is rounded once. f16 and bf16 are ushort bit patterns.
#ifndef LASTBIT_SUM_H
#define LASTBIT_SUM_H

#include "config.h"
#include "sum_state.h"

// X(suffix, the type of a value, the type of its accumulator), for each type.
#if LB_FP64
#define LBI_IF_FP64(text) text
#else
#define LBI_IF_FP64(text)
#endif
#define LBI_ACCUMULATORS(X) X(f32, float, lb_f32_sum) LBI_IF_FP64(X(f64, double, lb_f64_sum))
#define LBI_SUMMANDS(X) X(f16, ushort, lb_f32_sum) X(bf16, ushort, lb_f32_sum) LBI_ACCUMULATORS(X)

// lb_sum_mean is the sum divided by `count`, rounded once. It is NaN for a count of 0.
#define LBI_DECLARE_SUM(type, T, Sum)                                     \
  LB_API void lb_sum_add_##type(__private Sum* sum, T x);                 \
  LB_API void lb_sum_add_product_##type(__private Sum* sum, T x, T y);    \
  LB_API T lb_sum_round_##type(__private const Sum* sum);                 \
  LB_API T lb_sum_mean_##type(__private const Sum* sum, ulong count);     \
  LB_API void lbi_value_addend_##type(T x, __private lbi_addend* addend); \
  LB_API void lbi_product_addend_##type(T x, T y, __private lbi_addend* addend);
LBI_SUMMANDS(LBI_DECLARE_SUM)

#define LBI_DECLARE_MERGE(type, T, Sum) \
  LB_API void lb_sum_merge_##type(__private Sum* sum, __private const Sum* other);
LBI_ACCUMULATORS(LBI_DECLARE_MERGE)

#endif
