// The register that holds a thread's floating-point mode, on x86-64 and on AArch64.
#pragma once

#include <fpu_control.h>

namespace lastbit::testing {

#ifdef __x86_64__
constexpr unsigned kFlushesResults = 0x8000, kFlushesOperands = 0x40, kRoundsUp = 0x4000;

inline unsigned float_control() { return __builtin_ia32_stmxcsr(); }
inline void set_float_control(unsigned bits) { __builtin_ia32_ldmxcsr(bits); }
#else
// One bit flushes both.
constexpr unsigned kFlushesResults = 1 << 24, kFlushesOperands = 1 << 24, kRoundsUp = 1 << 22;

inline unsigned float_control() {
  fpu_control_t bits = 0;
  _FPU_GETCW(bits);
  return bits;
}
inline void set_float_control(unsigned bits) { _FPU_SETCW(bits); }
#endif

constexpr unsigned kFlushesAll = kFlushesResults | kFlushesOperands;

}  // namespace lastbit::testing
