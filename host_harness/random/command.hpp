// `lastbit random`.
#pragma once

#include <optional>
#include <string>

namespace lastbit::random {

// The command line, as the user wrote it.
struct Command {
  using Text = std::optional<std::string>;

  std::string distribution;
  std::string stream = "native";
  std::string shape = "1";
  std::string device;
  Text type, seed, out;
  Text min, max, mean, imaginary_mean, deviation;
  Text stream_number, offset, counter, seeding, skip;
  bool fused = false;
  bool truncate = false;
};

void run(const Command& command);

}  // namespace lastbit::random
