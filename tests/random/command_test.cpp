#include <fmt/format.h>

#include <filesystem>
#include <sstream>

#include "cli/random/arguments.hpp"
#include "cli/random/array_writer.hpp"
#include "drawing.hpp"
#include "reference_distributions.hpp"

namespace lastbit::testing {
namespace {

ProcessResult run_random(const std::string& line, const std::optional<Path>& out = std::nullopt) {
  std::vector<std::string> arguments{"random"};
  std::istringstream words(line);
  for (std::string word; words >> word;) arguments.push_back(word);
  if (out) arguments.insert(arguments.end(), {"--out", *out});
  return run_lastbit(arguments);
}

std::string bytes_of(const Values& values, Type type) {
  std::string bytes;
  const std::size_t size = info(type).part_size();
  for (const Bits& value : values) bytes.append(reinterpret_cast<const char*>(&value), size);
  return bytes;
}

TEST(RandomCommand, PrintsValuesThatReadBackExactly) {
  const ProcessResult result = run_random(
      "uniform --type c64 --shape 3,5 --seed 18446744073709551615 --min=-0x1.8p0 --max 2.5 "
      "--offset 4294967297 --stream-number 9");
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(std::ranges::count(result.out, '\n'), 15);
  std::istringstream text(result.out);
  Values printed;
  for (float value = 0; text >> value;) printed.push_back(kF32.encode(value));
  EXPECT_EQ(printed,
            reference::native({Type::c64, Uniform{-1.5, 2.5}}, {UINT64_MAX, 9, 4294967297}, 15));
}

TEST(RandomCommand, WritesANumpyFile) {
  const TemporaryFolder folder;
  const ProcessResult result = run_random(
      "normal --stream xla-threefry --type bf16 --shape 3,5 --seed 7 --mean 0.7 --std 1.9 --fused",
      folder / "x.npy");
  ASSERT_EQ(result.status, 0) << result.err;
  const Values values =
      reference::xla({Type::bf16, Normal{0.7, 1.9}}, {XlaGenerator::threefry, 7, {3, 5}, true});
  EXPECT_EQ(
      read_file(folder / "x.npy"),
      std::string("\x93NUMPY\x01\x00\x76\x00", 10) +
          fmt::format("{:117}\n", "{'descr': '<u2', 'fortran_order': False, 'shape': (3, 5, )}") +
          bytes_of(values, Type::bf16));
}

// More than the command writes at a time.
TEST(RandomCommand, StreamsALargeArrayAsOnePaddleCall) {
  constexpr std::size_t kCount = 2'200'001;
  const TemporaryFolder folder;
  const ProcessResult result =
      run_random(fmt::format("normal --stream paddle-gcc16 --type f16 --shape {} --seed 5 "
                             "--seeding seed-seq --skip 77 --truncate",
                             kCount),
                 folder / "x.bin");
  ASSERT_EQ(result.status, 0) << result.err;
  PaddleStream stream{
      .engine = seed_mersenne(5, Seeding::seed_seq), .gcc16 = true, .truncate = true};
  discard(stream.engine, 77);
  EXPECT_TRUE(read_file(folder / "x.bin") ==
              bytes_of(fill({Type::f16, Normal{}}, stream, kCount), Type::f16));
}

TEST(RandomCommand, GivesEachOptionToItsParameter) {
  const reference::RealElement<float> real({.seed = 3});
  const reference::CountElement count({.seed = 3});
  for (const auto& [line, value] : std::vector<std::pair<std::string, std::string>>{
           {"exponential --rate 3", fmt::to_string(real(Exponential{3}))},
           {"lognormal --mean 2 --std 3", fmt::to_string(real(Lognormal{2, 3}))},
           {"truncated-normal --max 1 --mean 2 --std 3",
            fmt::to_string(real(TruncatedNormal{-HUGE_VAL, 1, 2, 3}))},
           {"gamma --alpha 2 --rate 3", fmt::to_string(real(Gamma{2, 3}))},
           {"beta --alpha 2 --beta 3", fmt::to_string(real(Beta{2, 3}))},
           {"bernoulli --p 1", "1"},
           {"poisson --rate 1e12", fmt::to_string(count(Poisson{1e12}))},
           {"binomial --trials 9007199254740993 --p 0.75",
            fmt::to_string(count(Binomial{9007199254740993, 0.75}))},
           {"uniform --type s8 --min=-128 --max=-127", "-128"}}) {
    EXPECT_EQ(run_random(line + " --seed 3").out, value + '\n') << line;
  }
}

// The torch array is a little more than the command writes at a time.
TEST(RandomCommand, ReachesALaterDrawFromTheUsersSeed) {
  const TemporaryFolder folder;
  const auto expect = [&](const std::string& options, auto stream, std::size_t count, int calls) {
    const ProcessResult result =
        run_random(fmt::format("normal --shape {} --stream {}", count, options), folder / "x.bin");
    ASSERT_EQ(result.status, 0) << result.err;
    Values values;
    for (int call = 0; call < calls; ++call) values = fill({Type::f32, Normal{}}, stream, count);
    EXPECT_TRUE(read_file(folder / "x.bin") == bytes_of(values, Type::f32)) << options;
  };
  expect("torch --user-seed=-1 --call 2", TorchStream{seed_torch(UINT32_MAX)}, (1 << 21) + 5, 2);
  expect("xla-philox --user-seed 4 --call 7", TorchXlaStream{XlaGenerator::philox, 4}, 5, 7);
  expect("paddle --user-seed 4 --call 3", PaddleStream{seed_mersenne(4, Seeding::seed_seq)}, 5, 3);
  expect("curand --user-seed 4 --subsequence 5 --offset 6 --call 2", CurandStream{4, 5, 6}, 5, 2);
  expect("jax-legacy --user-seed 4 --split 2:1 --fold-in 9 --split 5:3",
         JaxStream{split(fold_in(split({4, true}, 2, 1), 9), 5, 3)}, 5, 1);
}

// From jax 0.10.2: jax.random.bits(jax.random.key(seed), (1,), type).
TEST(RandomCommand, CutsAJaxSeedAsJaxDoes) {
  for (const auto& [options, bits] : std::vector<std::pair<std::string, std::string>>{
           {"jax --user-seed=-1", "2226700399"},
           {"jax --user-seed=-1 --x64", "258048763"},
           {"jax --user-seed=-1 --type u64", "4699921570172828479"},
           {"jax --user-seed=-2147483649", "840997797"},
           {"jax --user-seed 4294967301", "2003086470"},
           {"jax --seed 4294967301", "2462764749"},
           {"jax-legacy --user-seed 4294967301 --shape 2", "202567368\n3886822060"},
           {"jax-legacy --user-seed 4294967301 --shape 2 --x64", "2350661938\n4207795106"}}) {
    EXPECT_EQ(run_random("bits --stream " + options).out, bits + '\n') << options;
  }
  EXPECT_EQ(seed_jax(-1).words, 0xffffffff);
}

TEST(RandomCommand, TheHelpGivesEachDistributionsOptions) {
  const std::string help = run_random("--help").out;
  EXPECT_TRUE(contains(help, "gamma --alpha X [--rate 1] [--type f32]"));
  for (const Family& family : families()) EXPECT_TRUE(contains(help, std::string(family.about)));
}

TEST(RandomCommand, ReadsIntegerBoundsExactly) {
  const auto whole =
      std::get<UniformUnsigned>(read_integer_range(Type::u64, "0", "18446744073709551616"));
  EXPECT_EQ(whole.last, UINT64_MAX);
  const auto odd =
      std::get<UniformSigned>(read_integer_range(Type::s64, "-9007199254740993", "0x1.8p31"));
  EXPECT_EQ(std::pair(odd.min, odd.last), std::pair(-9007199254740993L, (3L << 30) - 1));
  const auto unbounded = std::get<UniformSigned>(read_integer_range(Type::s32, {}, {}));
  EXPECT_EQ(std::pair(unbounded.min, unbounded.last), std::pair(long{INT32_MIN}, long{INT32_MAX}));
  EXPECT_EQ(std::get<UniformSigned>(read_integer_range(Type::s32, {}, "10")).min, 0);
}

TEST(RandomCommand, RefusesWithTheCauseAndLeavesTheOldFile) {
  const TemporaryFolder folder;
  write_file(folder / "x.npy", "old");
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"normal --type u32", "normal does not come in the type 'u32'"},
           {"uniform --type u8 --stream xla-default", "no uniform in u8"},
           {"uniform --type s8 --max 129", "outside the range of s8"},
           {"gamma --alpha 2 --type f16", "gamma does not come in the type 'f16'"},
           {"gamma --alpha 2 --stream paddle", "only for the native stream"},
           {"gamma", "--alpha is missing"},
           {"gamma --alpha 0", "alpha 0 is not positive"},
           {"gamma --alpha 1e-40", "alpha 1e-40 underflows f32"},
           {"gamma --alpha 1 --p 1", "--p is only for bernoulli, binomial"},
           {"beta --alpha 1 --beta nan", "beta is NaN"},
           {"exponential --rate inf", "rate is infinite"},
           {"lognormal --std=-1", "std -1 is negative"},
           {"truncated-normal", "--min"},
           {"truncated-normal --min 2 --max 1", "reversed"},
           {"truncated-normal --min inf", "empty"},
           {"truncated-normal --min 0 --std 0", "std 0 is not positive"},
           {"bernoulli --p 1.5", "p 1.5"},
           {"poisson --rate=-1", "rate -1"},
           {"poisson --rate 3e9 --type s32", "rate 3000000000"},
           {"binomial --p 0.5 --trials 1.5", "--trials 1.5 is not an integer"},
           {"binomial --p 0.5 --trials=-1", "trials -1"},
           {"binomial --p 0.5 --trials 3e9 --type s32", "trials 3000000000"},
           {"uniform --stream paddle --type c64", "no uniform in c64"},
           {"uniform --stream paddle --type s64", "Paddle's bounds fit in s32"},
           {"normal --user-seed 1", "--user-seed is only for"},
           {"normal --stream torch --user-seed 1 --seed 1", "exclude each other"},
           {"normal --stream torch --user-seed 1x", "--user-seed"},
           {"normal --stream torch --call 0", "the first call is 1"},
           {"normal --stream xla-default --call 2", "--call is only for"},
           {"normal --stream jax --call 2", "--split and --fold-in"},
           {"normal --stream jax --split 2", "COUNT:INDEX"},
           {"normal --stream jax --split 2:2", "has no key 2"},
           {"normal --stream jax --fold-in 4294967296", "--fold-in"},
           {"normal --stream torch --user-seed 1 --x64", "--x64 is only for"},
           {"normal --stream jax --std 2", "no mean or std"},
           {"normal --stream jax-legacy --shape 4294967295", "at most 2^32 - 2 words"},
           {"normal --stream torch --fold-in 1", "only for the JAX streams"},
           {"uniform --stream curand --max 2", "no min or max"},
           {"uniform --stream curand --type s32", "no uniform in s32"},
           {"normal --stream curand --offset 18446744073709551614", "overflows the offset"},
           {"uniform --min 1 --max 1", "empty"},
           {"uniform --type bf16 --min 100.1 --max 100.2", "empty in bf16"},
           {"uniform --type s32 --min 7 --max 7 --stream xla-default", "empty"},
           {"uniform --min 2 --max 1", "reversed"},
           {"uniform --type u64 --min 9 --max 2", "reversed"},
           {"uniform --type u32 --min=-1", "outside the range of u32"},
           {"uniform --type s32 --max 2147483649", "outside the range of s32"},
           {"uniform --type s32 --max 1.5", "not an integer"},
           {"uniform --type s64 --max nan", "NaN"},
           {"uniform --max inf", "max is infinite"},
           {"uniform --type f16 --max 1e5", "overflows f16"},
           {"uniform --max 1x", "not a number"},
           {"normal --std=-1", "negative"},
           {"normal --mean nan", "mean is NaN"},
           {"normal --stream paddle --type f64 --std 1e300", "overflows f32"},
           {"normal --shape 4294967296,4294967296", "overflows"},
           {"normal --shape 1000000000000000000", "space"},
           {"normal --shape 3,,5", "--shape"},
           {"normal --seed 18446744073709551616", "--seed"},
           {"normal --seed=-1", "--seed"},
           {"normal --offset 18446744073709551615 --shape 2", "overflows the stream"},
           {"normal --stream xla-philox --offset 1", "--offset is only for"},
           {"normal --skip 1", "--skip is only for"},
           {"normal --min 0", "--min is only for"},
           {"normal --device no-such-device", "no OpenCL device"}}) {
    EXPECT_TRUE(refused(run_random(line, folder / "x.npy"), cause)) << line;
  }
  EXPECT_TRUE(refused(run_random("normal", folder / "x.txt"), ".npy"));
  EXPECT_TRUE(refused(run_random("normal", folder / "missing" / "x.bin"), "x.bin"));
  EXPECT_EQ(read_file(folder / "x.npy"), "old");
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder.path())), 1);
}

TEST(RandomCommand, AWriteThatIsCutShortLeavesNoFile) {
  const TemporaryFolder folder;
  ArrayWriter(folder / "x.bin", Type::u8, Values{8}).write("half");
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(RandomCommand, TheBenchmarkComparesWithItsPeers) {
  const ProcessResult result = run_lastbit({"bench", "random", "--seconds", "0"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_TRUE(contains(result.out, "times the speed of std::normal_distribution"));
  for (const Family& family : families()) {
    const std::string_view type = info(family.usual_type).name;
    EXPECT_TRUE(contains(result.out, fmt::format("native {} {}", type, family.name)));
  }
  const bool has_peer = std::filesystem::exists("/usr/include/Random123/philox.h") ||
                        std::filesystem::exists("/usr/local/include/Random123/philox.h");
  EXPECT_TRUE(has_peer ? contains(result.out, "times the speed of Random123")
                       : contains(result.err, "librandom123-dev"));
  EXPECT_TRUE(refused(run_lastbit({"bench", "random", "--random123", "/nowhere"}), "philox.h"));
}

}  // namespace
}  // namespace lastbit::testing
