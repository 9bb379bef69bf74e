// SLEEF's double functions over arrays, four lanes at a time where the processor has AVX2.
#pragma once

#include <sleef.h>

#include "oracle/estimate.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

// X(name, accuracy): u35 is within 3.5 ulp, and so on.
// clang-format off
#define LASTBIT_SLEEF_UNARY(X) \
  X(exp, u10) X(exp2, u10) X(exp10, u10) X(expm1, u10) \
  X(log, u35) X(log2, u10) X(log10, u10) X(log1p, u10) \
  X(sin, u35) X(cos, u35) X(tan, u35) X(sinpi, u05) X(cospi, u05) \
  X(asin, u35) X(acos, u35) X(atan, u35) \
  X(sinh, u35) X(cosh, u35) X(tanh, u35) X(asinh, u10) X(acosh, u10) X(atanh, u10) \
  X(erf, u10) X(erfc, u15) X(cbrt, u35)
// clang-format on
#define LASTBIT_SLEEF_BINARY(X) X(atan2, u35) X(pow, u10)

#ifdef __x86_64__
// sleef.h declares these only when the whole file is compiled for AVX.
#define LASTBIT_DECLARE_UNARY(name, accuracy) __m256d Sleef_##name##d4_##accuracy##avx2(__m256d);
#define LASTBIT_DECLARE_BINARY(name, accuracy) \
  __m256d Sleef_##name##d4_##accuracy##avx2(__m256d, __m256d);
#ifndef __AVX__
extern "C" {
LASTBIT_SLEEF_UNARY(LASTBIT_DECLARE_UNARY)
LASTBIT_SLEEF_BINARY(LASTBIT_DECLARE_BINARY)
}
#endif
#define LASTBIT_IN_FOURS(name, accuracy, ...) \
  (has_avx2() ? in_fours<Sleef_##name##d4_##accuracy##avx2>(out, __VA_ARGS__) : 0)
#else
#define LASTBIT_IN_FOURS(name, accuracy, ...) 0
#endif

namespace lastbit::sleef {

#ifdef __x86_64__
inline bool has_avx2() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"); }

// Returns how many it did.
template <auto F, typename... Arguments>
[[gnu::target("avx2,fma")]] std::size_t in_fours(std::span<double> out, Arguments... arguments) {
  std::size_t i = 0;
  for (; i + 4 <= out.size(); i += 4) {
    _mm256_storeu_pd(&out[i], F(_mm256_loadu_pd(&arguments[i])...));
  }
  return i;
}
#endif

#define LASTBIT_DEFINE_UNARY(name, accuracy)                                       \
  inline void name(Values x, Values /*y*/, std::span<double> out) {                \
    for (std::size_t i = LASTBIT_IN_FOURS(name, accuracy, x); i < out.size(); ++i) \
      out[i] = Sleef_##name##_##accuracy(x[i]);                                    \
  }
#define LASTBIT_DEFINE_BINARY(name, accuracy)                                         \
  inline void name(Values x, Values y, std::span<double> out) {                       \
    for (std::size_t i = LASTBIT_IN_FOURS(name, accuracy, x, y); i < out.size(); ++i) \
      out[i] = Sleef_##name##_##accuracy(x[i], y[i]);                                 \
  }
LASTBIT_SLEEF_UNARY(LASTBIT_DEFINE_UNARY)
LASTBIT_SLEEF_BINARY(LASTBIT_DEFINE_BINARY)

}  // namespace lastbit::sleef
