// The scalar maths symbols, lb_<function>_<type>. f16 and bf16 values are ushort bit patterns.
#ifndef LASTBIT_SYMBOLS_H
#define LASTBIT_SYMBOLS_H

#include "config.h"
#include "functions.h"

#define LBI_DECLARE_UNARY(symbol, T) LB_API T symbol(T x);
#define LBI_DECLARE_BINARY(symbol, T) LB_API T symbol(T x, T y);
#define LBI_DECLARE_WITH_INT(symbol, T) LB_API T symbol(T x, int n);
#define LBI_DECLARE_PAIR(symbol, T) LB_API T symbol(T x, __private T* cosine);
#define LBI_DECLARE_WITH_SIGN(symbol, T) LB_API T symbol(T x, __private int* sign);

// clang-format off
#define LBI_DECLARE(name, shape, modules, origin, f32_ulp, f16_ulp, low, high) \
  LBI_IN_##modules(LBI_DECLARE_##shape(lb_##name##_f32, float)                 \
                   LBI_DECLARE_##shape(lb_##name##_f16, ushort)                \
                   LBI_DECLARE_##shape(lb_##name##_bf16, ushort))
// clang-format on
LB_FUNCTIONS(LBI_DECLARE)

LB_API float __ocl_svml_hypotf_ha(float x, float y);
LB_API float hypotf_ha(float x, float y);

#if LB_FP64
LB_API double lb_hypot_f64(double x, double y);
LB_API double __ocl_svml_hypot_ha(double x, double y);
#endif

#endif
