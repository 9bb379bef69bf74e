// Drawing values on the test device.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <vector>

#include "lastbit/random.hpp"
#include "random/distributions.hpp"
#include "reference.hpp"
#include "support/support.hpp"

namespace lastbit::testing {

using namespace random;
using reference::Draw;
using reference::Values;

// Like the device, these are never destroyed.
inline cl::CommandQueue& test_queue() {
  static cl::CommandQueue& queue = *new cl::CommandQueue(test_device().new_queue());
  return queue;
}

inline Filler& test_filler() {
  static Filler& filler = *new Filler(test_queue());
  return filler;
}

inline bool device_has(Type type) {
  return info(type).format != kF64 || has_double(test_device().handle);
}

template <typename T>
cl::Buffer to_device(std::vector<T> values) {
  return {test_device().context, CL_MEM_COPY_HOST_PTR, values.size() * sizeof(T), values.data()};
}

template <typename T>
std::vector<T> from_device(const cl::Buffer& buffer) {
  std::vector<T> values(buffer.getInfo<CL_MEM_SIZE>() / sizeof(T));
  test_queue().enqueueReadBuffer(buffer, CL_TRUE, 0, values.size() * sizeof(T), values.data());
  return values;
}

// Also checks that nothing is written past the elements.
template <typename Stream>
Values fill(const Draw& draw, Stream&& stream, std::size_t count) {
  const TypeInfo& type = info(draw.type);
  const std::vector<char> margin(64, 'x');
  const cl::Buffer buffer = to_device(std::vector<char>(count * type.size + margin.size(), 'x'));
  test_filler().fill(buffer, count, draw.type, draw.distribution, stream);
  const std::vector<char> bytes = from_device<char>(buffer);
  EXPECT_TRUE(std::equal(margin.rbegin(), margin.rend(), bytes.rbegin()));
  Values values(count * type.parts());
  const std::size_t size = type.part_size();
  for (std::size_t i = 0; i < values.size(); ++i) std::memcpy(&values[i], &bytes[i * size], size);
  return values;
}

template <typename Stream>
std::vector<double> fill_reals(const Draw& draw, Stream&& stream, std::size_t count) {
  const Values values = fill(draw, stream, count);
  std::vector<double> reals(values.size());
  info(draw.type).format.decode(values, reals);
  return reals;
}

// The floating-point and complex types that the device has.
inline std::vector<Type> floating_types() {
  std::vector<Type> types;
  for (const TypeInfo& type : kTypes) {
    if (type.is_floating() && device_has(type.type)) types.push_back(type.type);
  }
  return types;
}

// Bits, uniforms and normals. Each integer range rejects a quarter of the native words.
inline std::vector<Draw> every_draw() {
  std::vector<Draw> draws{{Type::u8, RawBits{}},
                          {Type::u16, RawBits{}},
                          {Type::u32, RawBits{}},
                          {Type::u64, RawBits{}},
                          {Type::s32, UniformSigned{INT32_MIN + 5, 1 << 30}},
                          {Type::u32, UniformUnsigned{5, 3U << 30}},
                          {Type::s64, UniformSigned{INT64_MIN + 5, 1LL << 62}},
                          {Type::u64, UniformUnsigned{5, 3ULL << 62}}};
  for (const Type type : floating_types()) {
    draws.push_back({type, Uniform{-1.3, 2.9}});
    draws.push_back({type, Normal{0.7, 1.9, info(type).kind == Kind::complex ? -0.3 : 0}});
  }
  return draws;
}

// The table's example of each distribution, in every type that the device has.
inline std::vector<Draw> every_example() {
  std::vector<Draw> draws;
  for (const Family& family : families()) {
    for (const TypeInfo& type : kTypes) {
      if (!family.types.contains(type.type) || !device_has(type.type)) continue;
      Distribution example = family.example;
      if (family.name == "uniform" && type.kind == Kind::signed_integer)
        example = UniformSigned{-7, 99};
      if (family.name == "uniform" && type.kind == Kind::unsigned_integer)
        example = UniformUnsigned{7, 200};
      draws.push_back({type.type, example});
    }
  }
  return draws;
}

inline std::string name_of(const Draw& draw) {
  return fmt::format("{} {}", as_named(draw.distribution).name, info(draw.type).name);
}

}  // namespace lastbit::testing
