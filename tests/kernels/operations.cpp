#include "kernels/operations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "catalog/catalog.hpp"
#include "oracle/exact.hpp"

namespace lastbit::testing {
namespace {

Definition rounded(const Function& function) {
  constexpr std::array kTakes{"x", "xy", "xn", "xf", "xi"};
  const auto value = [&function](const Format& format, const Arguments& a) {
    Lanes results;
    for (const Target& target : targets_of(function, format)) {
      const ExactFunction exact(target.reference());
      results.push_back(
          format.decode(exact.round(a.x[0], target.takes_int() ? a.n : a.y[0], format).nearest));
    }
    return results;
  };
  return {std::string(function.name), kTakes.at(static_cast<std::size_t>(function.shape)), value};
}

// As the specification defines _sat. The largest long and ulong round up to a power of two here, as
// they do when the kernel converts them back.
Definition conversion(const std::string& integer, int bits, const std::string& mode) {
  const double low = integer[0] == 'u' ? 0 : -std::ldexp(1, bits - 1);
  const double high = low + std::ldexp(1, bits) - 1;
  const auto value = [=](const Format& /*format*/, const Arguments& a) {
    double x = a.x[0];
    if (mode == "_rte") x = std::nearbyint(x);
    if (mode == "_rtp") x = std::ceil(x);
    if (mode == "_rtn") x = std::floor(x);
    return Lanes{std::isnan(x) ? 0 : std::clamp(std::trunc(x), low, high) + 0.0};
  };
  return {fmt::format("convert_{}{{}}{}", integer, mode), "x", value, "", false, true};
}

std::vector<Definition> all_operations() {
  std::vector<Definition> all = definitions();
  std::ranges::copy(strict_definitions(), std::back_inserter(all));
  for (const Function& function : all_functions()) {
    if (function.is_standard) all.push_back(rounded(function));
  }
  int bits = 8;
  for (const std::string integer : {"char", "short", "int", "long"}) {
    for (const char* mode : {"", "_rte", "_rtp", "_rtn", "_rtz", "_sat"}) {
      all.push_back(conversion(integer, bits, mode));
      all.push_back(conversion("u" + integer, bits, mode));
    }
    bits *= 2;
  }
  return all;
}

}  // namespace

const std::vector<Definition>& operations() {
  static const std::vector<Definition> all = all_operations();
  return all;
}

bool has_form(const Definition& operation, const Format& format, int width) {
  const std::string& name = operation.name;
  if (name.starts_with("native_") || name.starts_with("half_") || name.starts_with("fast_")) {
    if (format != kF32) return false;
  }
  return !operation.is_geometric || (width <= 4 && (name != "cross" || width >= 3));
}

}  // namespace lastbit::testing
