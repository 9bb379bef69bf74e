#include <cmath>

#include "drawing.hpp"

namespace lastbit::testing {
namespace {

using Shape = std::vector<std::uint64_t>;

constexpr std::array kGenerators{XlaGenerator::standard, XlaGenerator::philox,
                                 XlaGenerator::threefry};

Values fill_array(const Draw& draw, XlaStream stream) {
  return fill(draw, stream, element_count(stream.shape, draw.type));
}

// Outputs of PyTorch/XLA on XLA's CPU backend.
TEST(Xla, GivesUpstreamsValues) {
  const Draw uniform{Type::f32, Uniform{-1.3, 2.9}};
  EXPECT_EQ(fill_array(uniform, {.seed = 42, .shape = {1}}), Values{0x40359e57});
  EXPECT_EQ(fill_array(uniform, {.seed = 42, .shape = {1}, .fused = true}), Values{0x40359e58});
  EXPECT_EQ(fill_array({Type::f32, Normal{}}, {.seed = 1, .shape = {}}), Values{0x402b4aee});
  EXPECT_EQ(fill({Type::f32, Uniform{-1.3, 2.9}}, XlaStream{XlaGenerator::philox, 42, {3, 5}}, 6),
            (Values{0xbddda7d0, 0xbe9b4e82, 0x3f0f4d6c, 0x3fa56bd0, 0x3fa14850, 0x3f5250d0}));
  EXPECT_EQ(fill({Type::f32, Uniform{0, 1}},
                 XlaStream{XlaGenerator::threefry, 0x123456789abcdef0, {3, 5}}, 6),
            (Values{0x3ebdff00, 0x3e99c700, 0x3e652f78, 0x3ec9bfa0, 0x3ea47eac, 0x3eaa7a00}));
}

TEST(Xla, FollowsItsSpecification) {
  const std::vector<Shape> shapes{{},        {7},       {3, 5},       {4, 6}, {3, 6},  {2, 3, 4},
                                  {3, 1, 3}, {5, 7, 3}, {3, 2, 1, 5}, {0, 3}, {17, 31}};
  std::mt19937_64 seeds(1);
  for (const Draw& draw : every_draw()) {
    for (const XlaGenerator generator : kGenerators) {
      for (const Shape& shape : shapes) {
        const bool is_bits = std::holds_alternative<RawBits>(draw.distribution);
        const XlaStream stream{generator, seeds(), shape, seeds() % 2 == 0, is_bits ? ~1ULL : 0};
        ASSERT_EQ(fill_array(draw, stream), reference::xla(draw, stream))
            << name_of(draw) << ", generator " << static_cast<int>(generator) << ", shape "
            << ::testing::PrintToString(shape);
      }
    }
  }
}

TEST(Xla, AnArrayCanBeFilledInPieces) {
  const Draw draw{Type::f32, Normal{}};
  XlaStream stream{.generator = XlaGenerator::threefry, .seed = 5, .shape = {3, 6, 5}};
  const Values whole = reference::xla(draw, stream);
  EXPECT_EQ(fill(draw, stream, 7), Values(whole.begin(), whole.begin() + 7));
  EXPECT_EQ(fill(draw, stream, 83), Values(whole.begin() + 7, whole.end()));
  EXPECT_THROW(fill(draw, stream, 1), Error);
}

TEST(Xla, KeepsUpstreamsQuirks) {
  const auto first = [](Type type, const Distribution& distribution, std::uint64_t seed) {
    return fill_reals({type, distribution}, XlaStream{.seed = seed, .shape = {2}}, 2);
  };
  EXPECT_EQ(first(Type::bf16, Uniform{}, 193)[0], 1);
  EXPECT_EQ(first(Type::f16, Uniform{}, 193)[0], 1);
  EXPECT_EQ(first(Type::f32, Uniform{100, 101}, 55699)[0], 101);
  EXPECT_TRUE(std::isinf(first(Type::f32, Uniform{-3e38, 3e38}, 1)[0]));
  EXPECT_EQ(fill_array({Type::f32, Uniform{0, 0x1p-126}}, {.shape = {4}}), Values(4, 0));
  const std::vector<double> complex = first(Type::c64, Normal{}, 0);
  EXPECT_EQ(complex[0], complex[1]);
  // This seed's first unit value is 0.
  const std::vector<double> clamped = first(Type::f32, Normal{}, 0x257ede);
  EXPECT_NEAR(std::hypot(clamped[0], clamped[1]), std::sqrt(-2 * std::log(1e-7)), 1e-5);
}

}  // namespace
}  // namespace lastbit::testing
