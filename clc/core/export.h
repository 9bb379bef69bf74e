// LBI_EXPORT_<shape>(name) defines lb_<name>_f32, _f16 and _bf16 from the body lbi_<name>_rounded,
// which takes float arguments and then an lbi_rounding.
#ifndef LASTBIT_CORE_EXPORT_H
#define LASTBIT_CORE_EXPORT_H

#include "../include/lastbit/groups.h"
#include "../include/lastbit/symbols.h"
#include "narrow.h"
#include "rounding.h"

// clang-format off
#define LBI_EACH_TYPE(shape, stem, body)                                                         \
  LBI_DEFINE_##shape(stem##_f32, body, float, , , LBI_TO_NEAREST)                                \
  LBI_SHARED float body##_to_odd LBI_TO_ODD_##shape(body)                                        \
  LBI_DEFINE_##shape(stem##_f16, body##_to_odd, ushort, lbi_from_f16, lbi_to_f16, LBI_TO_ODD)    \
  LBI_DEFINE_##shape(stem##_bf16, body##_to_odd, ushort, lbi_from_bf16, lbi_to_bf16, LBI_TO_ODD)

// f16 and bf16 share one copy of the body, since a runtime reads the whole module for every link.
#define LBI_IGNORED lbi_rounding ignored __attribute__((unused))
#define LBI_TO_ODD_UNARY(body) (float x, LBI_IGNORED) { return body(x, LBI_TO_ODD); }
#define LBI_TO_ODD_TWO(body, T2) (float x, T2 y, LBI_IGNORED) { return body(x, y, LBI_TO_ODD); }
#define LBI_TO_ODD_BINARY(body) LBI_TO_ODD_TWO(body, float)
#define LBI_TO_ODD_WITH_INT(body) LBI_TO_ODD_TWO(body, int)
#define LBI_TO_ODD_PAIR(body) LBI_TO_ODD_TWO(body, __private float*)
#define LBI_TO_ODD_WITH_SIGN(body) LBI_TO_ODD_TWO(body, __private int*)

#define LBI_DEFINE_UNARY(symbol, body, T, widen, narrow, rounding) \
  LB_API T symbol(T x) { return narrow(body(widen(x), rounding)); }

#define LBI_DEFINE_BINARY(symbol, body, T, widen, narrow, rounding) \
  LB_API T symbol(T x, T y) { return narrow(body(widen(x), widen(y), rounding)); }

#define LBI_DEFINE_WITH_INT(symbol, body, T, widen, narrow, rounding) \
  LB_API T symbol(T x, int n) { return narrow(body(widen(x), n, rounding)); }

#define LBI_DEFINE_PAIR(symbol, body, T, widen, narrow, rounding) \
  LB_API T symbol(T x, __private T* cosine) {                     \
    float second;                                                 \
    const float first = body(widen(x), &second, rounding);        \
    *cosine = narrow(second);                                     \
    return narrow(first);                                         \
  }

#define LBI_DEFINE_WITH_SIGN(symbol, body, T, widen, narrow, rounding) \
  LB_API T symbol(T x, __private int* sign) { return narrow(body(widen(x), sign, rounding)); }
// clang-format on

#define LBI_EXPORT(shape, stem, body) \
  LBI_EACH_TYPE(shape, stem, body)    \
  LBI_DEFINE_GROUPS(shape, stem##_f32, float)

// The name is pasted at once: some runtimes define the standard names as macros.
#define LBI_EXPORT_UNARY(name) LBI_EXPORT(UNARY, lb_##name, lbi_##name##_rounded)
#define LBI_EXPORT_BINARY(name) LBI_EXPORT(BINARY, lb_##name, lbi_##name##_rounded)
#define LBI_EXPORT_WITH_INT(name) LBI_EXPORT(WITH_INT, lb_##name, lbi_##name##_rounded)
#define LBI_EXPORT_PAIR(name) LBI_EXPORT(PAIR, lb_##name, lbi_##name##_rounded)
#define LBI_EXPORT_WITH_SIGN(name) LBI_EXPORT(WITH_SIGN, lb_##name, lbi_##name##_rounded)

// For a function that also has a straight-line lbi_<name>_quick: see groups.h.
#define LBI_EXPORT_WITH_QUICK(shape, name)              \
  LBI_EACH_TYPE(shape, lb_##name, lbi_##name##_rounded) \
  LBI_DEFINE_QUICK_GROUPS(shape, lb_##name##_f32, lbi_##name##_quick)

#endif
