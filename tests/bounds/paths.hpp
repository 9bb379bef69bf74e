// The quick and middle paths in double, compiled as C++, each with its MPFR function.
#pragma once

#include <mpfr.h>

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>
#include <vector>

namespace lastbit::bounds {

// The exact result is claimed to be scale * (high + low +- error).
struct Claim {
  double high, low, error, scale;
};

// What follows the first argument.
enum class Second : std::uint8_t { NONE, LEG, EXPONENT, INTEGER };

struct Path {
  std::string name;
  std::function<Claim(double, double)> estimate;
  std::function<double(double, double)> rounded;  // NaN where the path gives up.
  std::function<int(mpfr_ptr, mpfr_srcptr, mpfr_srcptr)> exact;
  double low, high;  // The range in which it should seldom give up.

  // Takes an integer up to `edges` in magnitude to an edge or a centre of the table's intervals.
  std::function<double(double)> edge;
  double edges;
  Second second = Second::NONE;
};

// For GoogleTest, which would print its bytes.
inline std::ostream& operator<<(std::ostream& out, const Path& path) { return out << path.name; }

const std::vector<Path>& paths();

}  // namespace lastbit::bounds
