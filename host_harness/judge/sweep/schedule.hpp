// The order of a sweep's work. Checkpoints and shards count in it, so a change needs a new version
// of both formats.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "sweep/result.hpp"

namespace lastbit {

inline constexpr std::uint64_t kBlock = 1 << 17;

// This family is not scattered, but comes after all others.
inline constexpr std::string_view kLastFamily = "edges";

struct Block {
  std::size_t family;
  std::uint64_t first;
  std::size_t size;
};

// Whether the vector widths try this block too.
bool goes_to_widths(const Setup& setup, const Block& block);

// A shard's blocks. They are scattered over the inputs, which makes shards equally hard and the
// time left honest, and soon fills the list of the worst with cases that few others beat.
class Schedule {
 public:
  Schedule(std::vector<FamilyInfo> families, Shard shard);

  [[nodiscard]] std::uint64_t size() const;
  [[nodiscard]] Block at(std::uint64_t position) const;
  // At least 4096 in all, where there are that many inputs.
  [[nodiscard]] std::uint64_t audits_per_block() const;

 private:
  std::vector<FamilyInfo> families_;
  Shard shard_;
  std::uint64_t total_ = 0;
  std::uint64_t scattered_ = 0;
  std::uint64_t stride_;
};

}  // namespace lastbit
