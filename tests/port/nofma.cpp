// The maths once more, for a device that has no fma, in a namespace of its own.
#include <lastbit/functions.h>

#define detail without_fma
#define LB_NOFP64
#include "port/cxx.h"
#define LBI_LACKS_FMA

namespace lastbit::detail {
#include "port/without_fma.inc"

namespace {
float lbi_near_fma(float a, float b, float c) { return lbi_fma_by_halves(a, b, c); }
float lbi_loose_fma(float a, float b, float c) { return a * b + c; }
}  // namespace
#define LBI_EXACT_FLOAT_PRODUCT(a, b) ((a) * (b))

#include "bodies.h"
#include "symbols-nofp64.h"
}  // namespace lastbit::detail
#undef detail

namespace lastbit::detail::nofma {
#define DEFINE(name, ...)                                            \
  extern auto* const lb_##name##_f32 = without_fma::lb_##name##_f32; \
  extern auto* const lb_##name##_bf16 = without_fma::lb_##name##_bf16;
LB_FUNCTIONS(DEFINE)
}  // namespace lastbit::detail::nofma
