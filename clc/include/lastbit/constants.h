// Mathematical constants, each rounded once from its exact value.
// OpenCL C and C++: LB_PI_F32, LB_PI_F64, and the bit patterns LB_PI_F16 and LB_PI_BF16.
// C++ also: lastbit::pi<T>, for float, double, lastbit::f16 and lastbit::bf16.
#ifndef LASTBIT_CONSTANTS_H
#define LASTBIT_CONSTANTS_H

#include "constant_values.h"

#define LB_CONSTANTS(X)             \
  X(e, E)                           \
  X(euler, EULER)                   \
  X(frac_1_pi, FRAC_1_PI)           \
  X(frac_1_sqrt_pi, FRAC_1_SQRT_PI) \
  X(frac_sqrt_2, FRAC_SQRT_2)       \
  X(frac_sqrt_3, FRAC_SQRT_3)       \
  X(golden_ratio, GOLDEN_RATIO)     \
  X(ln_10, LN_10)                   \
  X(ln_2, LN_2)                     \
  X(log_10_e, LOG_10_E)             \
  X(log_2_e, LOG_2_E)               \
  X(pi, PI)                         \
  X(sqrt_2, SQRT_2)                 \
  X(sqrt_3, SQRT_3)

#if defined(__cplusplus) && !defined(__OPENCL_CPP_VERSION__)
namespace lastbit {

struct f16 {
  unsigned short bits;
};

struct bf16 {
  unsigned short bits;
};

// Any other T fails to compile: converting one of these to it would round twice.
// clang-format off
#define LBI_CONSTANT_TEMPLATE(name, NAME)                                     \
  template <typename T> inline constexpr T name = T::lastbit_has_no_constant; \
  template <> inline constexpr f16 name<f16>{LB_##NAME##_F16};                \
  template <> inline constexpr bf16 name<bf16>{LB_##NAME##_BF16};             \
  template <> inline constexpr float name<float> = LB_##NAME##_F32;           \
  template <> inline constexpr double name<double> = LB_##NAME##_F64;
// clang-format on
LB_CONSTANTS(LBI_CONSTANT_TEMPLATE)
#undef LBI_CONSTANT_TEMPLATE

}  // namespace lastbit
#endif

#endif
