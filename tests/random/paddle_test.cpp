#include <random>

#include "drawing.hpp"

namespace lastbit::testing {
namespace {

const Draw kOutputs{Type::u64, RawBits{}};

void expect_same_engine(PaddleStream stream, std::mt19937_64 engine, std::size_t count = 400) {
  Values expected(count);
  for (std::uint64_t& output : expected) output = engine();
  EXPECT_TRUE(fill(kOutputs, stream, count) == expected);
}

// The first is the C++ standard's own check; the rest are outputs of Paddle.
TEST(Paddle, GivesUpstreamsValues) {
  PaddleStream standard{.engine = seed_mersenne(5489)};
  discard(standard.engine, 9999);
  EXPECT_EQ(fill(kOutputs, standard, 1), Values{9981545732273789042U});
  const Draw draw{Type::f32, Normal{}};
  EXPECT_EQ(fill_reals(draw, PaddleStream{seed_mersenne(42)}, 2),
            (std::vector<double>{0.7049885F, 1.2938205F}));
  EXPECT_EQ(fill_reals(draw, PaddleStream{.engine = seed_mersenne(42), .gcc16 = true}, 2),
            (std::vector<double>{1.6742628F, -0.5010668F}));
}

TEST(Paddle, TheEngineIsTheStandardOneAcrossSegmentsAndBatches) {
  expect_same_engine({seed_mersenne(UINT64_MAX)}, std::mt19937_64(UINT64_MAX), 3'000'000);
  std::seed_seq low_half{0xcafef00dU};
  expect_same_engine({seed_mersenne(0xdeadbeefcafef00d, Seeding::seed_seq)},
                     std::mt19937_64(low_half));
}

TEST(Paddle, JumpingAheadIsDiscarding) {
  for (const std::uint64_t count : {0, 1, 311, 312, 19936, 19937, 19938, 12'345'678}) {
    PaddleStream stream{seed_mersenne(count)};
    discard(stream.engine, count);
    std::mt19937_64 engine(count);
    reference::discard(engine, count);
    expect_same_engine(stream, engine);
    EXPECT_EQ(stream.engine.position, count);
  }
  MersenneState once = seed_mersenne(1);
  MersenneState twice = once;
  discard(once, UINT64_MAX);
  discard(twice, 0x0123456789abcdef);
  discard(twice, ~0x0123456789abcdefULL);
  EXPECT_EQ(once.upcoming, twice.upcoming);
}

TEST(Paddle, FollowsItsSpecificationFromCallToCall) {
  for (const Type type : floating_types()) {
    for (int variant = 0; variant < 8; ++variant) {
      // The larger deviation overflows f16, where truncation has a rule of its own.
      const Draw draw{type, Normal{0.7, variant % 3 == 0 ? 4e4 : 1.9}};
      PaddleStream stream{seed_mersenne(variant), (variant & 1) != 0, (variant & 2) != 0,
                          (variant & 4) != 0};
      std::mt19937_64 engine(variant);
      for (const std::size_t count : {3, 3, 0, 1, 1500}) {
        ASSERT_EQ(fill(draw, stream, count), reference::paddle(draw, stream, engine, count))
            << name_of(draw) << ", variant " << variant << ", count " << count;
      }
      expect_same_engine(stream, engine);
    }
  }
}

// The low half of this output of seed 42 rounds to 2^32. It is met as the first and as the second
// word of an attempt, at the edges of a tile, and before and after the last value wanted.
TEST(Paddle, Gcc16DropsAWordThatRoundsToOne) {
  constexpr std::uint64_t kDropped = 65'997'638;
  constexpr std::uint64_t kLead = 3000;
  std::mt19937_64 before(42);
  reference::discard(before, kDropped - kLead);
  const Draw draw{Type::f32, Normal{}};
  for (const std::uint64_t lead : {0, 1, 2, 3, 510, 511, 512, 513, 2999}) {
    for (const std::size_t count : {2, 4001}) {
      PaddleStream stream{.engine = seed_mersenne(42), .gcc16 = true};
      discard(stream.engine, kDropped - lead);
      std::mt19937_64 engine = before;
      reference::discard(engine, kLead - lead);
      EXPECT_EQ(fill(draw, stream, count), reference::paddle(draw, stream, engine, count)) << lead;
      expect_same_engine(stream, engine);
      if (count > kLead) {
        EXPECT_EQ((stream.engine.position - kDropped + lead) % 2, 1);
      }
    }
  }
}

#ifdef _GLIBCXX_RELEASE
TEST(Paddle, StaysInStepWithTheStandardLibraryOverAHundredMillionValues) {
  constexpr std::size_t kPiece = 10'000'000;
  PaddleStream stream{.engine = seed_mersenne(42), .gcc16 = _GLIBCXX_RELEASE >= 16};
  std::mt19937_64 engine(42);
  const cl::Buffer buffer(test_device().context, CL_MEM_READ_WRITE, kPiece * sizeof(float));
  for (int piece = 0; piece < 10; ++piece) {
    test_filler().fill(buffer, kPiece, Type::f32, Normal{}, stream);
    ASSERT_EQ(reference::count_unlike_standard_library(from_device<float>(buffer), engine), 0);
  }
  expect_same_engine(stream, engine);
}
#endif

}  // namespace
}  // namespace lastbit::testing
