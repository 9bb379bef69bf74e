#include "random/types.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "support/fail.hpp"

namespace lastbit::random {

std::size_t size_of(Type type) { return info(type).size; }

std::string TypeSet::names() const {
  std::vector<std::string_view> names;
  for (const TypeInfo& type : kTypes) {
    if (contains(type.type)) names.push_back(type.name);
  }
  return fmt::to_string(fmt::join(names, ", "));
}

std::uint64_t element_count(std::span<const std::uint64_t> shape, Type type) {
  std::uint64_t room = std::numeric_limits<std::int64_t>::max() / size_of(type);
  std::uint64_t count = 1;
  for (const std::uint64_t extent : shape) {
    if (extent > room) {
      fail("the shape {} overflows: in {} it comes to 2^63 bytes or more.", fmt::join(shape, ","),
           info(type).name);
    }
    room /= std::max<std::uint64_t>(extent, 1);
    count *= extent;
  }
  return count;
}

}  // namespace lastbit::random
