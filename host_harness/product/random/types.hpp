#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "lastbit/random_types.hpp"
#include "numeric/format.hpp"

namespace lastbit::random {

enum class Kind : std::uint8_t { real, complex, signed_integer, unsigned_integer };

struct TypeInfo {
  Type type;
  std::string_view name;
  Kind kind;
  std::size_t size;
  std::string_view numpy;  // The dtype in a .npy file. NumPy has no bf16, so that is its bits.
  Format format = kF32;    // Of a real value, or of each part of a complex one.

  [[nodiscard]] constexpr bool is_floating() const {
    return kind == Kind::real || kind == Kind::complex;
  }
  [[nodiscard]] constexpr Format working_format() const { return format == kF64 ? kF64 : kF32; }
  [[nodiscard]] constexpr std::size_t parts() const { return kind == Kind::complex ? 2 : 1; }
  [[nodiscard]] constexpr std::size_t part_size() const { return size / parts(); }
  // The bounds of an integer type.
  [[nodiscard]] constexpr std::uint64_t largest() const {
    return ~std::uint64_t{0} >> (64 - 8 * size + (kind == Kind::signed_integer ? 1 : 0));
  }
  [[nodiscard]] constexpr std::int64_t smallest() const {
    return kind == Kind::signed_integer ? static_cast<std::int64_t>(~largest()) : 0;
  }
};

// In the order of Type.
inline constexpr std::array<TypeInfo, 14> kTypes{{
    {Type::f16, "f16", Kind::real, 2, "<f2", kF16},
    {Type::bf16, "bf16", Kind::real, 2, "<u2", kBf16},
    {Type::f32, "f32", Kind::real, 4, "<f4", kF32},
    {Type::f64, "f64", Kind::real, 8, "<f8", kF64},
    {Type::c64, "c64", Kind::complex, 8, "<c8", kF32},
    {Type::c128, "c128", Kind::complex, 16, "<c16", kF64},
    {Type::s32, "s32", Kind::signed_integer, 4, "<i4"},
    {Type::u32, "u32", Kind::unsigned_integer, 4, "<u4"},
    {Type::s64, "s64", Kind::signed_integer, 8, "<i8"},
    {Type::u64, "u64", Kind::unsigned_integer, 8, "<u8"},
    {Type::u8, "u8", Kind::unsigned_integer, 1, "|u1"},
    {Type::u16, "u16", Kind::unsigned_integer, 2, "<u2"},
    {Type::s8, "s8", Kind::signed_integer, 1, "|i1"},
    {Type::s16, "s16", Kind::signed_integer, 2, "<i2"},
}};

constexpr const TypeInfo& info(Type type) { return kTypes.at(static_cast<std::size_t>(type)); }

class TypeSet {
 public:
  constexpr TypeSet(std::initializer_list<Type> types) {
    for (const Type type : types) members_ |= bit_of(type);
  }

  [[nodiscard]] constexpr bool contains(Type type) const { return (members_ & bit_of(type)) != 0; }

  [[nodiscard]] std::string names() const;  // With commas.

  constexpr TypeSet operator|(TypeSet other) const {
    other.members_ |= members_;
    return other;
  }

 private:
  static constexpr unsigned bit_of(Type type) { return 1U << static_cast<unsigned>(type); }

  unsigned members_ = 0;
};

// Fails if the array would have 2^63 bytes or more, with its zero extents counted as one.
std::uint64_t element_count(std::span<const std::uint64_t> shape, Type type);

}  // namespace lastbit::random
