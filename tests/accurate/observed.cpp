#include "observed.hpp"

#include <lastbit/functions.h>

#include <bit>
#include <map>
#include <string>

#define LB_NOFP64
#include "port/cxx.h"

// A copy of its own, in which the families call two stand-ins.
namespace lastbit::detail::observed {
#include "arith/narrow.h"
#include "arith/wide_format.h"

namespace {
std::optional<accurate::Wide> last_wide;
bool is_faulty = false;

ulong watched_round(lbi_format format, lbi_wide_in x) {
  last_wide = std::bit_cast<accurate::Wide>(*x);
  return lbi_wide_round(format, x);
}

void fallible_constant(lbi_wide_out x, const uint* table, int row, int count) {
  lbi_wide_constant(x, table, row, count);
  if (is_faulty && !lbi_wide_is_zero(x)) x->limb[6] ^= 0x1000000;
}
}  // namespace

#define lbi_wide_round watched_round
#define lbi_wide_constant fallible_constant
#include "bodies.h"
#include "symbols-double.h"
#include "symbols-nofp64.h"

namespace {
using Call = ulong (*)(lbi_format, ulong, ulong);

template <auto F>
ulong call(lbi_format format, ulong x, ulong y) {
  if constexpr (std::is_invocable_v<decltype(F), lbi_format, ulong>) {
    return F(format, x);
  } else {
    return F(format, x, y);
  }
}

#define CALL(name, ...) {#name, call<lbi_##name##_accurate>},
const std::map<std::string, Call>& calls() {
  static const std::map<std::string, Call> all{LBI_F64_ACCURATE(CALL) LBI_NOFP64_ACCURATE(CALL)};
  return all;
}

template <typename T, auto F, typename... Rounding>
void run(T x, double y, Rounding... rounding) {
  [[maybe_unused]] T value = 0;
  [[maybe_unused]] int sign = 0;
  if constexpr (std::is_invocable_v<decltype(F), T, Rounding...>) {
    F(x, rounding...);
  } else if constexpr (std::is_invocable_v<decltype(F), T, T*, Rounding...>) {
    F(x, &value, rounding...);
  } else if constexpr (std::is_invocable_v<decltype(F), T, int*, Rounding...>) {
    F(x, &sign, rounding...);
  } else {
    F(x, y, rounding...);
  }
}

struct Whole {
  void (*in_double)(double, double);
  void (*in_float)(float, double, lbi_rounding);
};

#define WHOLE(name, ...) \
  {#name, {run<double, lbi_##name##_double>, run<float, lbi_##name##_float, lbi_rounding>}},
const Whole& whole(std::string_view name) {
  static const std::map<std::string_view, Whole> all{LB_FUNCTIONS(WHOLE)};
  return all.at(name);
}

Bits evaluate(const Target& target, Input input) {
  const Call call = calls().at(target.reference());
  const Format& format = target.format;
  if (format == kF64) return call(LBI_F64, input.x, input.y);
  const auto widen = [&](Bits bits) {
    return lbi_bits_from_float(format == kF32 ? as_float(static_cast<uint>(bits))
                                              : static_cast<float>(format.decode(bits)));
  };
  const ulong result = call(LBI_F32, widen(input.x), target.takes_int() ? input.y : widen(input.y));
  if (format == kF32) return as_uint(lbi_bits_to_float(result, LBI_TO_NEAREST));
  return (format == kF16 ? lbi_to_f16 : lbi_to_bf16)(lbi_bits_to_float(result, LBI_TO_ODD));
}
}  // namespace
}  // namespace lastbit::detail::observed

namespace lastbit::accurate {
namespace library = detail::observed;

namespace {
library::lbi_wide in(const Wide& x) { return std::bit_cast<library::lbi_wide>(x); }
}  // namespace

std::vector<std::string> names() {
  std::vector<std::string> all;
  for (const auto& row : library::calls()) all.push_back(row.first);
  return all;
}

std::function<bool(double, double)> entry_watch(const Target& target) {
  return
      [whole = library::whole(target.function->name), format = target.format](double x, double y) {
        library::last_wide.reset();
        if (format == kF64) {
          whole.in_double(x, y);
        } else {
          whole.in_float(static_cast<float>(x), y,
                         format == kF32 ? library::LBI_TO_NEAREST : library::LBI_TO_ODD);
        }
        return library::last_wide.has_value();
      };
}

Observation observe(const Target& target, Input input, bool has_fault) {
  library::last_wide.reset();
  library::is_faulty = has_fault;
  const Bits rounded = library::evaluate(target, input);
  return {rounded, library::last_wide};
}

// Each result replaces an operand, as the library's own calls have it do.
Wide fma(const Wide& a, const Wide& b, const Wide& c) {
  std::array x{in(a), in(b), in(c)};
  library::lbi_wide_fma(&x[2], x.data(), &x[1], &x[2]);
  return std::bit_cast<Wide>(x[2]);
}

Wide divide(const Wide& a, const Wide& b) {
  std::array x{in(a), in(b)};
  library::lbi_wide_divide(&x[1], x.data(), &x[1]);
  return std::bit_cast<Wide>(x[1]);
}

Wide sqrt(const Wide& x) {
  library::lbi_wide root = in(x);
  library::lbi_wide_sqrt(&root);
  return std::bit_cast<Wide>(root);
}

}  // namespace lastbit::accurate
