// The quick and middle paths in double, compiled as C++.
#pragma once

#include <cmath>
#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"

namespace lastbit::bounds {

// The exact magnitude is claimed to be that of scale * 2^exponent * (high + low +- error).
struct Claim {
  double high = NAN, low = NAN, error = NAN, scale = NAN;
  int exponent = 0;
};

// Where to look for a path's worst inputs.
struct Hints {
  // Takes an integer up to `edges` in magnitude to an edge or a centre of the table's intervals.
  std::function<double(double)> edge = [](double k) { return k / 8; };
  double edges = 64;
  double low = NAN, high = NAN;  // The range in which it should seldom give up, if not everyday.
  double least = -HUGE_VAL, most = HUGE_VAL;  // Beyond these the argument is clamped.
  bool is_tight = true;  // False if it uses a quick path's bound only where that is loose.
};

struct Path : Hints {
  std::string name;
  const Function* function = nullptr;
  std::function<Claim(double, double)> estimate;
  std::function<double(double, double)> rounded;  // NaN where the path gives up.
};

// For GoogleTest, which would print its bytes.
inline std::ostream& operator<<(std::ostream& out, const Path& path) { return out << path.name; }

const std::vector<Path>& paths();

}  // namespace lastbit::bounds
