#pragma once

#include <xxhash.h>

#include <string>
#include <string_view>

#include "layer/trace/format.hpp"

namespace lastbit::layer::trace {

// Two hashes of some memory: of its bytes, and of its values, in which all NaNs are alike and a
// vector's padding is zero.
class Digest {
 public:
  explicit Digest(std::string_view type);

  void add(std::string_view bytes);
  // The first hash, and the second after a slash if it is another. Nothing may be added after this.
  std::string text();

 private:
  void take_block();

  std::optional<Element> element_;
  std::string block_;
  XXH3_state_t bytes_{};
  XXH3_state_t values_{};
};

}  // namespace lastbit::layer::trace
