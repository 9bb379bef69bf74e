// LBI_FORWARD(declare, f, to, shape, T) defines the overloads of f for T and its vectors, in every
// address space, as calls to `to`. `declare` gives their linkage and attributes.
#ifndef LASTBIT_FORWARDING_H
#define LASTBIT_FORWARDING_H

#include "../clc/include/lastbit/overloads.h"

// clang-format off
#define LBI_FORWARD_UNARY(declare, f, to, T, T2, W) \
  declare T##W f(T##W x) { return to(x); }
#define LBI_FORWARD_TWO(declare, f, to, T, second) \
  declare T f(T x, second y) { return to(x, y); }
#define LBI_FORWARD_BINARY(declare, f, to, T, T2, W) LBI_FORWARD_TWO(declare, f, to, T##W, T2##W)
#define LBI_FORWARD_WITH_INT LBI_FORWARD_BINARY
#define LBI_FORWARD_PAIR(declare, f, to, T, T2, W)        \
  LBI_FORWARD_TWO(declare, f, to, T##W, __private T2##W*) \
  LBI_FORWARD_TWO(declare, f, to, T##W, __local T2##W*)   \
  LBI_FORWARD_TWO(declare, f, to, T##W, __global T2##W*)  \
  LBI_WITH_GENERIC(LBI_FORWARD_TWO(declare, f, to, T##W, __generic T2##W*))
#define LBI_FORWARD_WITH_SIGN LBI_FORWARD_PAIR

#define LBI_FORWARD(declare, f, to, shape, T)                      \
  LBI_FORWARD_WIDTHS(LBI_FORWARD_##shape, declare, f, to, T, LBI_SECOND_##shape(T))
#define LBI_FORWARD_WIDTHS(define, declare, f, to, T, T2)          \
  define(declare, f, to, T, T2, )  define(declare, f, to, T, T2, 2) \
  define(declare, f, to, T, T2, 3) define(declare, f, to, T, T2, 4) \
  define(declare, f, to, T, T2, 8) define(declare, f, to, T, T2, 16)
// clang-format on

// LBI_IF_##origin(code) keeps the code for a function that OpenCL C has.
#define LBI_IF_STANDARD(code) code
#define LBI_IF_EXTRA(code)

#endif
