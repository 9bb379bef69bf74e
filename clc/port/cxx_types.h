// OpenCL C's integers, and a few traits. NVRTC has no standard header to take them from.
#pragma once

namespace lastbit::detail {

using uchar = unsigned char;
using ushort = unsigned short;
using uint = unsigned;
// The first types that hold these: `long` where that has 64 bits, and elsewhere `long long`.
using ulong = decltype(0x100000000U);
using lbi_long = decltype(0x100000000);

template <typename A, typename B>
inline constexpr bool is_same = false;
template <typename A>
inline constexpr bool is_same<A, A> = true;

template <typename T, typename... Others>
inline constexpr bool is_one_of = (is_same<T, Others> || ...);

template <typename T>
inline constexpr bool is_integer =
    is_one_of<T, bool, char, signed char, uchar, wchar_t, char16_t, char32_t, short, ushort, int,
              uint, long, unsigned long, long long, unsigned long long>;

// Whether <cmath> would take it as a double, beside an argument of another type.
template <typename T>
inline constexpr bool widens = is_integer<T> || is_one_of<T, float, double>;

template <bool>
struct only_if {};
template <>
struct only_if<true> {
  using type = int;
};
#define LBI_IF(...) typename ::lastbit::detail::only_if<(__VA_ARGS__)>::type = 0

}  // namespace lastbit::detail
