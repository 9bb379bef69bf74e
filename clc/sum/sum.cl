// Exact sums and dot products in each type. f16 and bf16 widen to float, which is exact.
#include "bins.h"
#include "window.h"

#define LBI_T float
#define LBI_STORED ushort
#define LBI_NAMED(name) name##_f16
#define LBI_WIDEN lbi_from_f16
#define LBI_FROM_BITS(bits) (ushort)(bits)
#define LBI_FIELDS 5, 10
#include "sum.inc"

#define LBI_T float
#define LBI_STORED ushort
#define LBI_NAMED(name) name##_bf16
#define LBI_WIDEN lbi_from_bf16
#define LBI_FROM_BITS(bits) (ushort)(bits)
#define LBI_FIELDS 8, 7
#include "sum.inc"

#define LBI_T float
#define LBI_STORED float
#define LBI_NAMED(name) name##_f32
#define LBI_WIDEN
#define LBI_FROM_BITS(bits) as_float((uint)(bits))
#define LBI_FIELDS 8, 23
#include "sum.inc"

#if LB_FP64
#define LBI_T double
#define LBI_STORED double
#define LBI_NAMED(name) name##_f64
#define LBI_WIDEN
#define LBI_FROM_BITS(bits) as_double(bits)
#define LBI_FIELDS 11, 52
#include "sum.inc"
#endif
