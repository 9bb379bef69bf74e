#include "random/distributions.hpp"

#include <algorithm>

#include "support/fail.hpp"

namespace lastbit::random {

const std::vector<Family>& families() {
  static const std::vector<Family> all{
#include "random/families.inc"
  };
  return all;
}

const Family& family_named(std::string_view name) {
  const auto found = std::ranges::find(families(), name, &Family::name);
  if (found == families().end()) fail("no distribution is called '{}'.", name);
  return *found;
}

Type type_for(const Family& family, std::string_view type_name) {
  for (const TypeInfo& type : kTypes) {
    if (type.name == type_name && family.types.contains(type.type)) return type.type;
  }
  fail("{} does not come in the type '{}'. Its types are {}.", family.name, type_name,
       family.types.names());
}

std::string kernel_name(const Family& family, Type type) {
  std::string name = fmt::format("{}_{}", family.name, info(type).name);
  std::ranges::replace(name, '-', '_');
  return name;
}

}  // namespace lastbit::random
