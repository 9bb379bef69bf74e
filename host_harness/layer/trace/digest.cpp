#include "layer/trace/digest.hpp"

#include <cstring>

namespace lastbit::layer::trace {
namespace {

// It stays in the cache, and is a multiple of every vector's size.
constexpr std::size_t kBlockBytes = 1 << 14;

template <typename Word, typename Change>
void change_words(std::string& bytes, Change change) {
  char* const start = bytes.data();
  const std::size_t count = bytes.size() / sizeof(Word);
  for (std::size_t i = 0; i < count; ++i) {
    Word word = 0;
    std::memcpy(&word, start + i * sizeof word, sizeof word);
    word = change(word);
    std::memcpy(start + i * sizeof word, &word, sizeof word);
  }
}

template <typename Word, const Format& format>
void merge_nans(std::string& bytes) {
  constexpr auto kNan = static_cast<Word>(format.quiet_nan());
  change_words<Word>(bytes, [](Word word) { return (word & kNan) == kNan ? kNan : word; });
}

// Where the type is not known, most NaNs may as well be negative integers. These are the ones that
// processors make: that with no payload, of either sign, and NVIDIA's, with every bit but the sign.
template <typename Word, const Format& format>
void merge_default_nans(std::string& bytes) {
  constexpr auto kNan = static_cast<Word>(format.quiet_nan());
  constexpr auto kSign = static_cast<Word>(format.sign_bit());
  change_words<Word>(
      bytes, [](Word word) { return word == (kNan | kSign) || word == kSign - 1 ? kNan : word; });
}

void leave_values(std::string& bytes, const std::optional<Element>& element) {
  if (element && element->lanes == 3) {
    for (std::size_t at = 0; at + element->stride() <= bytes.size(); at += element->stride()) {
      std::memset(&bytes[at + 3 * element->bytes], 0, element->bytes);
    }
  }
  // Programs pass anything as a pointer to bytes.
  if (!element || element->stride() == 1) {
    merge_default_nans<std::uint64_t, kF64>(bytes);
    merge_default_nans<std::uint32_t, kF32>(bytes);
  } else if (element->format == &kF16) {
    merge_nans<std::uint16_t, kF16>(bytes);
  } else if (element->format == &kF32) {
    merge_nans<std::uint32_t, kF32>(bytes);
  } else if (element->format == &kF64) {
    merge_nans<std::uint64_t, kF64>(bytes);
  }
}

}  // namespace

Digest::Digest(std::string_view type) : element_(element_named(type)) {
  XXH3_64bits_reset(&bytes_);
  XXH3_64bits_reset(&values_);
}

void Digest::add(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::string_view piece = bytes.substr(0, kBlockBytes - block_.size());
    block_ += piece;
    bytes.remove_prefix(piece.size());
    if (block_.size() == kBlockBytes) take_block();
  }
}

std::string Digest::text() {
  take_block();
  const XXH64_hash_t bytes = XXH3_64bits_digest(&bytes_);
  const XXH64_hash_t values = XXH3_64bits_digest(&values_);
  return bytes == values ? fmt::format("{:016x}", bytes)
                         : fmt::format("{:016x}/{:016x}", bytes, values);
}

void Digest::take_block() {
  XXH3_64bits_update(&bytes_, block_.data(), block_.size());
  leave_values(block_, element_);
  XXH3_64bits_update(&values_, block_.data(), block_.size());
  block_.clear();
}

}  // namespace lastbit::layer::trace
