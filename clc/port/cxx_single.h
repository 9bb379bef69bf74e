// lbi_single is what <lastbit/math.hpp> calls `float`. nvcc's -ftz=true, which --use_fast_math and
// CuPy set, makes every operation on a float flush subnormals, and defines no macro. It cannot
// reach inline PTX, so on CUDA devices this is a class that has float's operations in that form.
#pragma once

#include "cxx_types.h"

namespace lastbit::detail {

#ifdef __CUDA_ARCH__
#define LBI_PTX inline __host__ __device__ __attribute__((always_inline))

struct lbi_single {
  // The types that the language would convert to float. Beside a double, this one is widened.
  template <typename T>
  static constexpr bool joins = is_one_of<T, lbi_single, float> || is_integer<T>;

  float value;

  lbi_single() = default;
  template <typename T, LBI_IF(joins<T>)>
  LBI_PTX constexpr lbi_single(T x) : value(static_cast<float>(x)) {}
  LBI_PTX explicit lbi_single(double x) { asm("cvt.rn.f32.f64 %0, %1;" : "=f"(value) : "d"(x)); }

  // A subnormal gives the integer 0 whether it is flushed or not.
  template <typename T, LBI_IF(joins<T> && !is_same<T, bool>)>
  LBI_PTX explicit operator T() const {
    return static_cast<T>(value);
  }
  template <typename T, LBI_IF(is_same<T, double>)>
  LBI_PTX operator T() const {
    double wide;
    asm("cvt.f64.f32 %0, %1;" : "=d"(wide) : "f"(value));
    return wide;
  }
};

// clang-format off
#define LBI_OPERATOR(result, raw, symbol, constraint, ptx)                                \
  template <typename A, typename B, LBI_IF(lbi_single::joins<A> && lbi_single::joins<B>)> \
  LBI_PTX result operator symbol(A a, B b) {                                              \
    raw r;                                                                                \
    asm(ptx : constraint(r) : "f"(lbi_single(a).value), "f"(lbi_single(b).value));        \
    return result(r);                                                                     \
  }
#define LBI_ARITHMETIC(symbol, ptx)                               \
  LBI_OPERATOR(lbi_single, float, symbol, "=f", ptx ".rn.f32 %0, %1, %2;") \
  template <typename B>                                           \
  LBI_PTX lbi_single& operator symbol##=(lbi_single& a, B b) {    \
    return a = a symbol b;                                        \
  }
#define LBI_COMPARISON(symbol, ptx) \
  LBI_OPERATOR(bool, int, symbol, "=r", "{.reg .pred p; setp." ptx ".f32 p, %1, %2; selp.s32 %0, 1, 0, p;}")
#define LBI_UNARY(name, ptx)                 \
  LBI_PTX lbi_single name(lbi_single x) {    \
    asm(ptx ".f32 %0, %0;" : "+f"(x.value)); \
    return x;                                \
  }

LBI_ARITHMETIC(+, "add")
LBI_ARITHMETIC(-, "sub")
LBI_ARITHMETIC(*, "mul")
LBI_ARITHMETIC(/, "div")
LBI_COMPARISON(==, "eq")
LBI_COMPARISON(!=, "neu")
LBI_COMPARISON(<, "lt")
LBI_COMPARISON(<=, "le")
LBI_COMPARISON(>, "gt")
LBI_COMPARISON(>=, "ge")
LBI_UNARY(operator-, "neg")
// clang-format on

// The library divides only constants by an integer, and ptxas would do that at run time. The
// quotient in double rounds to the same float, and no option makes it approximate.
LBI_PTX lbi_single operator/(lbi_single a, int b) {
  return static_cast<float>(static_cast<double>(a.value) / b);
}

// Not constexpr, or nvcc would load it from memory.
LBI_PTX lbi_single lbi_literal(float x) { return x; }
#define LBI_LITERAL lbi_literal
#else
using lbi_single = float;
#define LBI_LITERAL(x) x
#endif

}  // namespace lastbit::detail
