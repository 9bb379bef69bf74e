#include "sweep/schedule.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <utility>

namespace lastbit {
namespace {

std::uint64_t blocks_in(const FamilyInfo& family) { return (family.size + kBlock - 1) / kBlock; }

}  // namespace

// Of all floats, every 64th block starts a binade, and every 127th moves through the significands.
bool goes_to_widths(const Setup& setup, const Block& block) {
  const std::uint64_t number = block.first / kBlock;
  return setup.vectors.get_every_input || setup.families[block.family].size <= 1 << 24 ||
         number % 64 == 0 || number % 127 == 0;
}

Schedule::Schedule(std::vector<FamilyInfo> families, Shard shard)
    : families_(std::move(families)), shard_(shard) {
  for (const FamilyInfo& family : families_) {
    total_ += blocks_in(family);
    if (family.name != kLastFamily) scattered_ += blocks_in(family);
  }
  stride_ = static_cast<std::uint64_t>(static_cast<double>(scattered_) / std::numbers::phi) + 1;
  while (std::gcd(stride_, scattered_) != 1) ++stride_;
}

std::uint64_t Schedule::size() const {
  return total_ < shard_.index ? 0 : (total_ - shard_.index) / shard_.count + 1;
}

Block Schedule::at(std::uint64_t position) const {
  const std::uint64_t turn = position * shard_.count + shard_.index - 1;
  const bool is_last = turn >= scattered_;
  std::uint64_t number = is_last ? turn - scattered_ : turn * stride_ % scattered_;
  for (std::size_t i = 0;; ++i) {
    const FamilyInfo& family = families_.at(i);
    if ((family.name == kLastFamily) != is_last) continue;
    if (number < blocks_in(family)) {
      return {i, number * kBlock, std::min(kBlock, family.size - number * kBlock)};
    }
    number -= blocks_in(family);
  }
}

std::uint64_t Schedule::audits_per_block() const {
  return 4096 / std::max<std::uint64_t>(scattered_, 1) + 2;
}

}  // namespace lastbit
