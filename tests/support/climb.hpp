// Searches for the worst input of an error bound. An error is largest in narrow places, such as the
// edge of one row of a table, where a sample has too few inputs for the roundings to line up.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "catalog/catalog.hpp"
#include "families/draws.hpp"

namespace lastbit::testing {

struct Peak {
  double height = 0;
  double x = 0, y = 0;
};

// Climbs from the highest of `starts`, in steps of every size, and keeps the better half of the
// climbers after each round. It calls `height` about `steps` times, with the target's arguments.
inline Peak climb(const Target& target, std::vector<Peak> starts, int steps,
                  const std::function<double(double x, double y)>& height) {
  constexpr int kRounds = 9;
  const Format& format = target.format;
  Draws draws(0);
  const auto moved = [&](double value) {
    return format.decode((format.encode(value) + draws.signed_up_to_width(format.precision)) &
                         (2 * format.sign_bit() - 1));
  };
  for (int round = 1; round <= kRounds; ++round) {
    std::ranges::stable_sort(starts, std::greater{}, &Peak::height);
    starts.resize(std::min(starts.size(), std::size_t{1} << (kRounds - round)));
    for (int step = 0; step < steps / kRounds; ++step) {
      Peak& peak = starts.at(step % starts.size());
      Peak next = peak;
      if (target.function->arity() == 1 || draws.flip()) {
        next.x = moved(peak.x);
      } else {
        next.y = target.takes_int() ? std::clamp(std::round(moved(peak.y)), -0x1p31, 0x1p31 - 128)
                                    : moved(peak.y);
      }
      next.height = height(next.x, next.y);
      if (next.height > peak.height) peak = next;
    }
  }
  return starts.front();
}

}  // namespace lastbit::testing
