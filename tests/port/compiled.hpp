// The maths as C++, with all profiles in one translation unit, and an fma that a test can replace.
#pragma once

#include <lastbit/functions.h>

#define LB_MIXED  // It has both forms of float.
#include "port/cxx.h"

namespace lastbit::detail {

inline float (*float_fma)(float, float, float) = lbi_fma;

inline float chosen_fma(float a, float b, float c) { return float_fma(a, b, c); }
inline double chosen_fma(double a, double b, double c) { return lbi_fma(a, b, c); }

#define lbi_fma chosen_fma
#include "bodies.h"
#undef lbi_fma

namespace with_double {
#include "symbols-default.h"
#include "symbols-double.h"
}  // namespace with_double

namespace in_lanes {
#define LBI_MASKS_BRANCHES
#include "symbols-default.h"
#undef LBI_MASKS_BRANCHES
}  // namespace in_lanes

namespace mixed {
#include "symbols-mixed.h"
}

namespace nofp64 {
#include "symbols-nofp64.h"
}

// From nofma.cpp.
namespace nofma {
#define DECLARE(name, ...)                                         \
  extern const decltype(&nofp64::lb_##name##_f32) lb_##name##_f32; \
  extern const decltype(&nofp64::lb_##name##_bf16) lb_##name##_bf16;
LB_FUNCTIONS(DECLARE)
}  // namespace nofma

}  // namespace lastbit::detail
