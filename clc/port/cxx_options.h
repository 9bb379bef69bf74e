// The C++ compiler options under which no code can round correctly.
#pragma once

#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__ || (defined(__GCC_IEC_559) && !__GCC_IEC_559)
#error "lastbit cannot round correctly under -ffast-math or its parts: add -fno-fast-math"
#elif defined(__clang__) && !defined(__NVCC__)
// Clang has no macro for the parts, and its pragmas do not undo them. But it refuses this pragma
// under those that rewrite arithmetic, and its error quotes the line.
// clang-format off
#define LBI_REQUIRE_PRECISE(why) _Pragma("float_control(except, on, push)") _Pragma("float_control(pop)")
LBI_REQUIRE_PRECISE("lastbit cannot round correctly under parts of -ffast-math: add -fno-fast-math")
// clang-format on

// The others show in what its optimiser takes for granted.
#if __has_attribute(error)
namespace lastbit::detail {
[[gnu::error("lastbit cannot round correctly under -fno-honor-* or -fdenormal-fp-math: drop it")]]
void refuse_options();

[[gnu::used]] static void check_options(double x) {
  double least = __DBL_DENORM_MIN__;
  const bool is_flushed = least + least == 0;
  if (__builtin_constant_p(x != x) || __builtin_constant_p(x == __builtin_inf()) ||
      (__builtin_constant_p(is_flushed) && is_flushed)) {
    refuse_options();
  }
}
}  // namespace lastbit::detail
#endif
#endif

#if defined(__FLT_EVAL_METHOD__) && __FLT_EVAL_METHOD__ != 0 && __FLT_EVAL_METHOD__ != 16
#error "lastbit cannot round correctly under -ffp-eval-method, or on x87: add -mfpmath=sse"
#endif

static_assert(sizeof(1.0) == sizeof(double),
              "lastbit cannot round correctly under -fsingle-precision-constant");
