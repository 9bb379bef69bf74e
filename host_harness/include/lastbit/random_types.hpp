// The types of <lastbit/random.hpp>, and what <lastbit/distributions.hpp> builds on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

namespace lastbit::random {

// c64 and c128 are pairs of f32 and f64, real part first.
enum class Type : std::uint8_t {
  f16,
  bf16,
  f32,
  f64,
  c64,
  c128,
  s32,
  u32,
  s64,
  u64,
  u8,
  u16,
  s8,
  s16
};

// Bytes in one element.
std::size_t size_of(Type type);

// Uniform in [min, last], for the signed types. `last` is included, so that a whole type can be
// asked for.
struct UniformSigned {
  std::int64_t min;
  std::int64_t last;
};

// The same for the unsigned types.
struct UniformUnsigned {
  std::uint64_t min;
  std::uint64_t last;
};

// The form in which a distribution reaches the library, whose interface therefore stays as it is
// when one is added.
struct NamedDistribution {
  using Value = std::variant<double, std::int64_t, std::uint64_t>;

  std::string_view name;
  std::vector<Value> values;  // In the order of the device function.
};

inline NamedDistribution as_named(const UniformSigned& given) {
  return {"uniform", {given.min, given.last}};
}

inline NamedDistribution as_named(const UniformUnsigned& given) {
  return {"uniform", {given.min, given.last}};
}

template <typename... Choices>
NamedDistribution as_named(const std::variant<Choices...>& given) {
  return std::visit([](const auto& chosen) { return as_named(chosen); }, given);
}

}  // namespace lastbit::random
