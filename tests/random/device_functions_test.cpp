// The functions as a user's kernel calls them, in the modules. The fills use the source file.
#include <map>
#include <random>

#include "drawing.hpp"
#include "lastbit/random_codes.h"
#include "reference_distributions.hpp"
#include "runtime/program.hpp"

namespace lastbit::testing {
namespace {

constexpr std::string_view kUserKernels = R"(
#define PUT(bits) *out++ = (bits)
#define PUT_FLOATS(v) PUT(as_uint(v.x)), PUT(as_uint(v.y))
#define PUT_DOUBLES(v) PUT(as_ulong(v.x)), PUT(as_ulong(v.y))

kernel void counter_engines(global ulong* out, global const ulong* in) {
  uint4 words;
  lb_philox4x32(in[0], in[1], in[2], &words);
  PUT(words.x), PUT(words.y), PUT(words.z), PUT(words.w);
  PUT(lb_threefry2x32(in[3], in[1]));
}

// In: the seed, whether it goes through a sequence, and the polynomial of a jump.
kernel void mersenne(global ulong* out, global const ulong* in) {
  lb_mt19937_64 engine;
  if (in[1]) lb_mt19937_64_seed_seq(&engine, in[0]); else lb_mt19937_64_seed(&engine, in[0]);
  for (int i = 0; i < 400; ++i) PUT(lb_mt19937_64_next(&engine));
  ulong polynomial[LB_MT19937_64_WORDS];
  for (int i = 0; i < LB_MT19937_64_WORDS; ++i) polynomial[i] = in[2 + i];
  lb_mt19937_64_jump(&engine, polynomial);
  for (int i = 0; i < 400; ++i) PUT(lb_mt19937_64_next(&engine));
}

// In the order of every_draw(), from u32 bits on.
kernel void native_element(global ulong* out, global const ulong* in) {
#define AT in[0], in[1], in[2]
  PUT(lb_random_bits_u32(AT));
  PUT(lb_random_bits_u64(AT));
  PUT(as_uint(lb_random_uniform_s32(AT, INT_MIN + 5, 1 << 30)));
  PUT(lb_random_uniform_u32(AT, 5, 3u << 30));
  PUT(lb_random_uniform_s64(AT, LONG_MIN + 5, 1l << 62));
  PUT(lb_random_uniform_u64(AT, 5, 3ul << 62));
  PUT(lb_random_uniform_f16(AT, -1.3f, 2.9f));
  PUT(lb_random_normal_f16(AT, 0.7f, 1.9f));
  PUT(lb_random_uniform_bf16(AT, -1.3f, 2.9f));
  PUT(lb_random_normal_bf16(AT, 0.7f, 1.9f));
  PUT(as_uint(lb_random_uniform_f32(AT, -1.3f, 2.9f)));
  PUT(as_uint(lb_random_normal_f32(AT, 0.7f, 1.9f)));
#if LB_FP64
  PUT(as_ulong(lb_random_uniform_f64(AT, -1.3, 2.9)));
  PUT(as_ulong(lb_random_normal_f64(AT, 0.7, 1.9)));
#endif
  float2 c64;
  lb_random_uniform_c64(AT, -1.3f, 2.9f, &c64), PUT_FLOATS(c64);
  lb_random_normal_c64(AT, 0.7f, -0.3f, 1.9f, &c64), PUT_FLOATS(c64);
#if LB_FP64
  double2 c128;
  lb_random_uniform_c128(AT, -1.3, 2.9, &c128), PUT_DOUBLES(c128);
  lb_random_normal_c128(AT, 0.7, -0.3, 1.9, &c128), PUT_DOUBLES(c128);
#endif
}

// The first two values of a block, in the order of every_draw() from u32 bits on.
kernel void native_block(global ulong* out, global const ulong* in) {
  uint4 u4; ulong2 u2; int4 s4; long2 s2; ushort4 h4; float4 f4;
#define PUT_TWO(v) PUT(v.x), PUT(v.y)
  lb_random_bits_u32_block(AT, &u4), PUT_TWO(u4);
  lb_random_bits_u64_block(AT, &u2), PUT_TWO(u2);
  lb_random_uniform_s32_block(AT, INT_MIN + 5, 1 << 30, &s4), PUT_FLOATS(s4);
  lb_random_uniform_u32_block(AT, 5, 3u << 30, &u4), PUT_TWO(u4);
  lb_random_uniform_s64_block(AT, LONG_MIN + 5, 1l << 62, &s2), PUT_TWO(s2);
  lb_random_uniform_u64_block(AT, 5, 3ul << 62, &u2), PUT_TWO(u2);
  lb_random_uniform_f16_block(AT, -1.3f, 2.9f, &h4), PUT_TWO(h4);
  lb_random_normal_f16_block(AT, 0.7f, 1.9f, &h4), PUT_TWO(h4);
  lb_random_uniform_bf16_block(AT, -1.3f, 2.9f, &h4), PUT_TWO(h4);
  lb_random_normal_bf16_block(AT, 0.7f, 1.9f, &h4), PUT_TWO(h4);
  lb_random_uniform_f32_block(AT, -1.3f, 2.9f, &f4), PUT_FLOATS(f4);
  lb_random_normal_f32_block(AT, 0.7f, 1.9f, &f4), PUT_FLOATS(f4);
#if LB_FP64
  double2 d2;
  lb_random_uniform_f64_block(AT, -1.3, 2.9, &d2), PUT_DOUBLES(d2);
  lb_random_normal_f64_block(AT, 0.7, 1.9, &d2), PUT_DOUBLES(d2);
#endif
  lb_random_uniform_c64_block(AT, -1.3f, 2.9f, &f4), PUT_FLOATS(f4);
  lb_random_normal_c64_block(AT, 0.7f, -0.3f, 1.9f, &f4), PUT_FLOATS(f4);
#if LB_FP64
  lb_random_uniform_c128_block(AT, -1.3, 2.9, &d2), PUT_DOUBLES(d2);
  lb_random_normal_c128_block(AT, 0.7, -0.3, 1.9, &d2), PUT_DOUBLES(d2);
#endif
}

// In: the element, a positive x as a float and as a double, and a probability in the same way.
kernel void further_distributions(global ulong* out, global const ulong* in) {
  const float x = as_float((uint)in[3]), p = as_float((uint)in[5]);
  PUT(lb_random_bernoulli_u8(AT, p));
  PUT(lb_random_poisson_s32(AT, x));
  PUT(lb_random_binomial_s32(AT, 70, p));
  PUT(lb_random_poisson_wide(AT, in[4]));
  PUT(lb_random_binomial_wide(AT, 1l << 50, in[6]));
  PUT((uchar)lb_random_uniform_s8(AT, -100, 27));
  PUT(as_uint(lb_random_exponential_f32(AT, x)));
  PUT(as_uint(lb_random_lognormal_f32(AT, p, 2)));
  PUT(as_uint(lb_random_truncated_normal_f32(AT, 1, 2, x, 2 * x + 4 * p)));
  PUT(as_uint(lb_random_gamma_f32(AT, x, p)));
  PUT(as_uint(lb_random_beta_f32(AT, x, p)));
#if LB_FP64
  PUT(as_ulong(lb_random_exponential_f64(AT, x)));
  PUT(as_ulong(lb_random_lognormal_f64(AT, p, 2)));
  PUT(as_ulong(lb_random_truncated_normal_f64(AT, 1, 2, x, 2 * x + 4 * p)));
  PUT(as_ulong(lb_random_gamma_f64(AT, x, p)));
  PUT(as_ulong(lb_random_beta_f64(AT, x, p)));
#endif
}

// In: a seed and an element below 8.
kernel void frameworks(global ulong* out, global const ulong* in) {
  PUT(as_uint(lb_jax_normal_f32(lb_jax_split(lb_jax_fold_in(in[0], 7), 3, 2), 16, in[1])));
  PUT(lb_jax_normal_bf16(in[0], 0, in[1]));
  PUT(lb_jax_uniform_s64(in[0], 0, in[1], 5, 1000));
  PUT(as_uint(lb_curand_normal_f32(in[0], 5, 3, in[1])));
  lb_mt19937 engine;
  lb_mt19937_seed(&engine, in[0]);
  uint words[16];
  for (int k = 0; k < 640 + 16; ++k) words[k % 16] = lb_mt19937_next(&engine);
  float2 pair;
  lb_torch_normal_f32(words[in[1]], words[in[1] + 8], 0, 1, &pair), PUT(as_uint(pair.x));
#if LB_FP64
  PUT(as_ulong(lb_jax_normal_f64(in[0], 0, in[1])));
  PUT(as_ulong(lb_curand_normal_f64(in[0], 5, 3, in[1])));
#endif
}

// In: three extents. Element i has mean i and deviation 3 - i, and the ranges are ones that the
// host refuses.
kernel void xla_elements(global ulong* out, global const ulong* in) {
  const ulong extents[] = {in[0], in[1], in[2]};
  ulong2 pairing;
  lb_xla_pairing(extents, 3, &pairing);
  for (int i = 0; i < in[0] * in[1] * in[2]; ++i) {
    PUT(as_uint(lb_xla_normal_f32(LB_XLA_THREEFRY, 9, &pairing, i, i, 3 - i, 0)));
    PUT(as_uint(lb_xla_uniform_f32(LB_XLA_THREEFRY, 9, &pairing, i, 2, -1, 0)));
    PUT(lb_xla_uniform_u32(LB_XLA_THREEFRY, 9, &pairing, i, 7, 7));
  }
}

// In: the options, then an engine's words.
kernel void paddle_pairs(global ulong* out, global const ulong* in) {
  lb_mt19937_64 engine;
  for (int i = 0; i < LB_MT19937_64_WORDS; ++i) engine.words[i] = in[1 + i];
  engine.oldest = 0;
  for (int i = 0; i < 10; ++i) {
    float2 pair;
    lb_paddle_next_f32(&engine, in[0], &pair), PUT_FLOATS(pair);
  }
#if LB_FP64
  double2 pair;
  lb_paddle_next_f64(&engine, in[0], &pair), PUT_DOUBLES(pair);
#endif
}

kernel void paddle_attempt(global ulong* out, global const ulong* in) {
  float2 pair;
  PUT(lb_paddle_attempt_f32(in[0], in[1], in[2], &pair));
}
)";

// A kernel that calls each distribution of the table with its example, in its usual type.
std::string examples_kernel() {
  std::string source = "kernel void examples(global ulong* out, global const ulong* in) {\n";
  for (const Family& family : families()) {
    std::string arguments = "AT";
    for (std::size_t i = 0; const auto& value : as_named(family.example).values) {
      if (family.parameters[i++].domain == Domain::imaginary) continue;
      std::visit(
          [&](auto number) { arguments += fmt::format(", {:a}f", static_cast<float>(number)); },
          value);
    }
    source +=
        fmt::format("PUT({}(lb_random_{}({})));\n", family.usual_type == Type::f32 ? "as_uint" : "",
                    kernel_name(family, family.usual_type), arguments);
  }
  return source + "}\n";
}

// Every test runs with each module, which must give the same bits.
class DeviceFunctions : public ::testing::TestWithParam<Profile> {
 protected:
  void SetUp() override {
    if (with_double() && !has_double(test_device().handle)) GTEST_SKIP();
  }

 public:
  static bool with_double() { return GetParam() == Profile::default_; }
};

INSTANTIATE_TEST_SUITE_P(, DeviceFunctions, ::testing::Values(Profile::default_, Profile::nofp64),
                         [](const auto& test) {
                           return test.param == Profile::default_ ? "standard" : "nofp64";
                         });

// All work-items write the same values.
Values run_user_kernel(const char* name, const Values& input, std::size_t count,
                       std::size_t items = 1) {
  static auto& programs = *new std::map<Profile, cl::Program>;
  const Profile profile = DeviceFunctions::GetParam();
  if (!programs.contains(profile)) {
    programs[profile] =
        build_with_library(test_device(), profile, std::string(kUserKernels) + examples_kernel());
  }
  const cl::Buffer out = to_device(Values(count));
  cl::KernelFunctor<cl::Buffer, cl::Buffer>(programs[profile], name)(
      cl::EnqueueArgs(test_queue(), items, items), out, to_device(input));
  return from_device<std::uint64_t>(out);
}

void append(Values& values, const Values& more) {
  values.insert(values.end(), more.begin(), more.end());
}

// Random123's known answers for all ones, and for the digits of pi.
TEST_P(DeviceFunctions, CounterEnginesGiveTheirKnownAnswers) {
  EXPECT_EQ(run_user_kernel("counter_engines", Values(4, UINT64_MAX), 5),
            (Values{0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd, 0xbb002be71cb996fc}));
  const Values pi{0x299f31d0a4093822, 0x85a308d3243f6a88, 0x0370734413198a2e, 0x0370734413198a2e};
  EXPECT_EQ(run_user_kernel("counter_engines", pi, 5),
            (Values{0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1, 0x483df7a0c4923a9c}));
}

void expect_standard_mersenne(bool through_sequence, std::uint64_t jump) {
  constexpr std::uint64_t kSeed = 0xdeadbeefcafef00d;
  Values input{kSeed, through_sequence ? 1U : 0U};
  std::ranges::copy(jump_polynomial(jump), std::back_inserter(input));
  std::seed_seq sequence{kSeed};
  std::mt19937_64 engine = through_sequence ? std::mt19937_64(sequence) : std::mt19937_64(kSeed);
  Values expected;
  while (expected.size() < 800) {
    if (expected.size() == 400) reference::discard(engine, jump);
    expected.push_back(engine());
  }
  EXPECT_EQ(run_user_kernel("mersenne", input, 800), expected);
}

TEST_P(DeviceFunctions, MersenneIsTheStandardEngine) {
  expect_standard_mersenne(false, 0);
  expect_standard_mersenne(true, 1000);
}

TEST_P(DeviceFunctions, MersenneJumpsFar) {
  if (device_name(test_device().handle).starts_with("llvmpipe")) {
    GTEST_SKIP() << "llvmpipe cuts loops short after 65,535 iterations";
  }
  expect_standard_mersenne(false, 10'000'019);
}

TEST_P(DeviceFunctions, OneNativeElementFollowsTheSpecification) {
  std::vector<Draw> draws = every_draw();
  std::erase_if(draws,
                [](const Draw& draw) { return info(draw.type).format == kF64 && !with_double(); });
  for (std::uint64_t i = 0; i < 16; ++i) {
    const NativeStream at{.seed = ~i, .number = 3, .offset = (i << 60) + i};
    Values expected;
    for (const Draw& draw : std::span(draws).subspan(2))
      append(expected, reference::native(draw, at, 1));
    EXPECT_EQ(run_user_kernel("native_element", {at.seed, at.number, at.offset}, expected.size()),
              expected);
  }
}

TEST_P(DeviceFunctions, ANativeBlockFollowsTheSpecification) {
  Values expected;
  for (const Draw& draw : every_draw()) {
    const TypeInfo& type = info(draw.type);
    if ((type.format == kF64 && !with_double()) || (type.size < 4 && !type.is_floating())) continue;
    const std::uint64_t per_block = 16 / std::max<std::size_t>(type.size, 4);
    append(expected, reference::native(draw, {9, 3, 77 * per_block}, 2 / type.parts()));
  }
  EXPECT_EQ(run_user_kernel("native_block", {9, 3, 77}, expected.size()), expected);
}

template <typename T>
Values further_reals(const NativeStream& at, const Format& format, float x, float p) {
  const reference::RealElement<T> real(at);
  return {format.encode(real(Exponential{x})), format.encode(real(Lognormal{p, 2})),
          format.encode(real(TruncatedNormal{x, 2 * x + 4 * p, 1, 2})),
          format.encode(real(Gamma{x, p})), format.encode(real(Beta{x, p}))};
}

TEST_P(DeviceFunctions, TheFurtherDistributionsFollowTheirDefinitions) {
  for (std::uint64_t i = 0; i < 60; ++i) {
    const NativeStream at{.seed = ~i, .number = 3, .offset = (i << 58) + i};
    const double x = 0.3 * std::pow(1.2, i);
    const double p = static_cast<double>(i * 7 % 60 + 12) / 73;
    const auto short_x = static_cast<float>(x);
    const auto short_p = static_cast<float>(p);
    const reference::CountElement count(at);
    Values expected;
    for (const std::int64_t value :
         {count(Bernoulli{short_p}), count(Poisson{short_x}), count(Binomial{70, short_p}),
          count(Poisson{x}), count(Binomial{1LL << 50, p})}) {
      expected.push_back(value);
    }
    append(expected, reference::native({Type::s8, UniformSigned{-100, 27}}, at, 1));
    append(expected, further_reals<float>(at, kF32, short_x, short_p));
    if (with_double()) append(expected, further_reals<double>(at, kF64, short_x, short_p));
    const Values input{at.seed,        at.number,      at.offset,     kF32.encode(x),
                       kF64.encode(x), kF32.encode(p), kF64.encode(p)};
    EXPECT_EQ(run_user_kernel("further_distributions", input, expected.size()), expected) << i;
  }
}

TEST_P(DeviceFunctions, EveryExampleFollowsItsDefinition) {
  for (std::uint64_t i = 0; i < 8; ++i) {
    const NativeStream at{.seed = ~i, .number = 3, .offset = (i << 60) + i};
    Values expected;
    for (const Family& family : families()) {
      append(expected, reference::element({family.usual_type, family.example}, at));
    }
    EXPECT_EQ(run_user_kernel("examples", {at.seed, at.number, at.offset}, expected.size()),
              expected);
  }
}

TEST_P(DeviceFunctions, BadParametersEndEveryLoop) {
  for (const double bad : {-1.0, 0.0, HUGE_VAL, std::nan("")}) {
    const Values input{
        1, 2, 3, kF32.encode(bad), kF64.encode(bad), kF32.encode(bad), kF64.encode(bad)};
    EXPECT_LE(run_user_kernel("further_distributions", input, 16)[0], 1);
  }
}

// frameworks_test.cpp checks the fills.
TEST_P(DeviceFunctions, TheFrameworksElementsAreTheFills) {
  const Draw normal{Type::f32, Normal{}};
  TorchStream torch{seed_torch(9)};
  discard(torch.engine, 640);
  std::vector<Values> arrays{fill(normal, JaxStream{split(fold_in({9, true}, 7), 3, 2)}, 16),
                             fill({Type::bf16, Normal{}}, JaxStream{{9}}, 16),
                             fill({Type::s64, UniformSigned{5, 1000}}, JaxStream{{9}}, 16),
                             fill(normal, CurandStream{9, 5, 3}, 16), fill(normal, torch, 16)};
  if (with_double()) {
    arrays.push_back(fill({Type::f64, Normal{}}, JaxStream{{9}}, 16));
    arrays.push_back(fill({Type::f64, Normal{}}, CurandStream{9, 5, 3}, 16));
  }
  for (std::uint64_t i = 0; i < 8; ++i) {
    const Values values = run_user_kernel("frameworks", {9, i}, arrays.size());
    for (std::size_t k = 0; k < arrays.size(); ++k) EXPECT_EQ(values[k], arrays[k][i]) << k;
  }
}

TEST_P(DeviceFunctions, XlaTakesAnyParametersForEachElement) {
  for (const Values& shape : {Values{3, 2, 4}, {3, 5, 5}, {1, 1, 1}, {5, 3, 2}}) {
    const XlaStream stream{XlaGenerator::threefry, 9, shape};
    const Values reversed = reference::xla({Type::f32, Uniform{2, -1}}, stream);
    const Values words = reference::xla({Type::u32, RawBits{}}, stream);
    Values expected;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const Normal normal{static_cast<double>(i), 3 - static_cast<double>(i)};
      append(expected, {reference::xla({Type::f32, normal}, stream)[i], reversed[i],
                        (words[i] + 7) & UINT32_MAX});
    }
    EXPECT_EQ(run_user_kernel("xla_elements", shape, expected.size()), expected);
  }
}

// The engines start just before the word that GCC 16 drops from seed 42's stream.
TEST_P(DeviceFunctions, PaddleOnePairAtATimeFollowsTheSpecification) {
  std::mt19937_64 start(42);
  MersenneState state = seed_mersenne(42);
  reference::discard(start, 65'997'634);
  discard(state, 65'997'634 - state.upcoming.size());
  for (const bool gcc16 : {false, true, true}) {
    Values input{gcc16 ? std::uint64_t{LB_PADDLE_GCC16} : 0};
    std::ranges::copy(state.upcoming, std::back_inserter(input));
    std::mt19937_64 engine = start;
    Values expected = reference::paddle({Type::f32, Normal{}}, {.gcc16 = gcc16}, engine, 20);
    if (with_double()) {
      append(expected, reference::paddle({Type::f64, Normal{}}, {.gcc16 = gcc16}, engine, 2));
    }
    // A whole vector of work-items: llvmpipe runs idle lanes too, and they would never accept.
    EXPECT_EQ(run_user_kernel("paddle_pairs", input, expected.size(), 16), expected);
    start();
    discard(state, 1);
  }
}

TEST_P(DeviceFunctions, PaddleJudgesTheEdgesOfTheUnitDisc) {
  const auto verdict = [](std::uint64_t first, std::uint64_t second, std::uint64_t options) {
    return run_user_kernel("paddle_attempt", {first, second, options}, 1)[0];
  };
  constexpr std::uint64_t kCentre = 1ULL << 63;
  EXPECT_EQ(verdict(kCentre, kCentre, 0), LB_PADDLE_REJECTED);
  EXPECT_EQ(verdict(0, kCentre, 0), LB_PADDLE_ACCEPTED);
  // Only the largest number below 1 leaves room for this second coordinate, 2^-11.
  EXPECT_EQ(verdict(UINT64_MAX, kCentre + (kCentre >> 11), 0), LB_PADDLE_ACCEPTED);
  EXPECT_EQ(verdict(UINT64_MAX, UINT64_MAX, LB_PADDLE_GCC16), LB_PADDLE_FIRST_DROPPED);
  EXPECT_EQ(verdict(0, UINT64_MAX, LB_PADDLE_GCC16), LB_PADDLE_SECOND_DROPPED);
  // The last bit breaks a tie that a conversion through double would break the other way.
  EXPECT_EQ(verdict(kCentre + (kCentre >> 24), kCentre, 0), LB_PADDLE_REJECTED);
  EXPECT_EQ(verdict(kCentre + (kCentre >> 24) + 1, kCentre, 0), LB_PADDLE_ACCEPTED);
}

}  // namespace
}  // namespace lastbit::testing
