// How each stream is written on the command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lastbit/random.hpp"
#include "random/distributions.hpp"

namespace lastbit::random {

// As the user wrote them.
struct StreamOptions {
  using Text = std::optional<std::string>;

  // A --split or a --fold-in.
  struct KeyStep {
    bool is_split;
    std::string text;
  };

  std::string name = "native";
  Text seed, user_seed, call;
  Text stream_number, subsequence, offset, counter, seeding, skip;
  std::vector<KeyStep> key_steps;
  bool x64 = false;
  bool fused = false;
  bool truncate = false;
};

struct Start {
  AnyStream stream;
  std::uint64_t earlier_calls;  // Still to be drawn and thrown away.
};

// Fails on an option of another stream, which is more likely a mistake than a wish.
Start read_stream(const StreamOptions& options, const Family& family, Type type,
                  const std::vector<std::uint64_t>& shape);

}  // namespace lastbit::random
