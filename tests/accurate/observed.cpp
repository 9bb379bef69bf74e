#include "observed.hpp"

#include <bit>
#include <map>
#include <string>

#include "port/cxx.h"

// A copy of its own, in which the families call two stand-ins.
namespace lastbit::detail::observed {
#include "arith/narrow.h"
#include "arith/wide_format.h"

namespace {
std::optional<accurate::Wide> last_wide;
bool is_faulty = false;

ulong watched_round(lbi_format format, lbi_wide x) {
  last_wide = std::bit_cast<accurate::Wide>(x);
  return lbi_wide_round(format, x);
}

lbi_wide fallible_constant(const uint* table, int row, int count) {
  lbi_wide x = lbi_wide_constant(table, row, count);
  if (is_faulty && !lbi_wide_is_zero(x)) x.limb[6] ^= 0x1000000;
  return x;
}
}  // namespace

#define lbi_wide_round watched_round
#define lbi_wide_constant fallible_constant
#include "bodies.h"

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

Observation observe(const Target& target, Input input, bool has_fault) {
  library::last_wide.reset();
  library::is_faulty = has_fault;
  const Bits rounded = library::evaluate(target, input);
  return {rounded, library::last_wide};
}

Wide fma(const Wide& a, const Wide& b, const Wide& c) {
  return std::bit_cast<Wide>(library::lbi_wide_fma(in(a), in(b), in(c)));
}

Wide divide(const Wide& a, const Wide& b) {
  return std::bit_cast<Wide>(library::lbi_wide_divide(in(a), in(b)));
}

Wide sqrt(const Wide& x) { return std::bit_cast<Wide>(library::lbi_wide_sqrt(in(x))); }

}  // namespace lastbit::accurate
