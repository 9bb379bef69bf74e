#include "cli/random/streams.hpp"

#include "cli/random/arguments.hpp"
#include "support/fail.hpp"

namespace lastbit::random {
namespace {

void refuse_stray_options(const StreamOptions& options, const Family& family) {
  const auto only = [](bool is_given, std::string_view option, bool applies,
                       std::string_view where) {
    if (is_given && !applies) fail("{} is only for {}.", option, where);
  };
  const auto is = [&](std::string_view start) { return options.name.starts_with(start); };
  const bool has_user_seed = options.user_seed.has_value();
  only(has_user_seed, "--user-seed", !is("native"), "a framework's --stream");
  only(options.call.has_value(), "--call", is("xla") ? has_user_seed : !is("native") && !is("jax"),
       "torch, curand, Paddle, and XLA with --user-seed. JAX has --split and --fold-in, and the "
       "native stream --offset");
  only(options.offset.has_value(), "--offset", is("native") || is("curand"),
       "the native and curand streams");
  only(options.stream_number.has_value(), "--stream-number", is("native"), "the native stream");
  only(options.subsequence.has_value(), "--subsequence", is("curand"), "the curand stream");
  only(options.counter.has_value(), "--counter",
       family.name == "bits" && is("xla") && !has_user_seed,
       "the bits of the XLA streams, with --seed");
  only(options.fused, "--fused", is("xla") || is("paddle"), "the XLA and Paddle streams");
  only(options.seeding.has_value(), "--seeding", is("paddle") && !has_user_seed,
       "the Paddle streams, with --seed");
  only(options.skip.has_value(), "--skip", is("paddle") || is("torch"),
       "the Paddle and torch streams");
  only(options.truncate, "--truncate", is("paddle"), "the Paddle streams");
  only(options.x64, "--x64", is("jax") && has_user_seed, "the JAX streams, with --user-seed");
  only(!options.key_steps.empty(), "--split or --fold-in", is("jax"), "the JAX streams");
}

std::uint64_t count_or_zero(std::string_view option, const StreamOptions::Text& text,
                            std::uint64_t largest = UINT64_MAX) {
  return text ? read_count(option, *text, largest) : 0;
}

// A framework takes a negative seed modulo 2^64.
std::uint64_t seed_of(const StreamOptions& options) {
  if (!options.user_seed) return count_or_zero("--seed", options.seed);
  if (options.seed) fail("--seed and --user-seed exclude each other.");
  const std::string& text = *options.user_seed;
  return text.starts_with('-') ? read_integer("--user-seed", text)
                               : read_count("--user-seed", text);
}

JaxKey follow(JaxKey key, const StreamOptions::KeyStep& step) {
  if (!step.is_split) {
    return fold_in(key, static_cast<std::uint32_t>(read_count("--fold-in", step.text, UINT32_MAX)));
  }
  const std::size_t colon = step.text.find(':');
  if (colon == std::string::npos) {
    fail("--split '{}' is not valid: write COUNT:INDEX, as in 2:1 for split(key, 2)[1].",
         step.text);
  }
  return split(key, read_count("the --split count", step.text.substr(0, colon)),
               read_count("the --split index", step.text.substr(colon + 1)));
}

XlaGenerator generator_named(std::string_view name) {
  if (name == "xla-philox") return XlaGenerator::philox;
  return name == "xla-threefry" ? XlaGenerator::threefry : XlaGenerator::standard;
}

}  // namespace

Start read_stream(const StreamOptions& options, const Family& family, Type type,
                  const std::vector<std::uint64_t>& shape) {
  refuse_stray_options(options, family);
  const std::string& name = options.name;
  const std::uint64_t seed = seed_of(options);
  const std::uint64_t offset = count_or_zero("--offset", options.offset);
  const std::uint64_t call = read_count("--call", options.call.value_or("1"));
  if (call == 0) fail("--call 0 is not valid: the first call is 1.");

  if (name == "native") {
    const std::uint64_t number =
        count_or_zero("--stream-number", options.stream_number, UINT32_MAX);
    return {NativeStream{seed, static_cast<std::uint32_t>(number), offset}, 0};
  }
  if (name == "curand") {
    return {CurandStream{seed, count_or_zero("--subsequence", options.subsequence), offset},
            call - 1};
  }
  if (name == "torch") {
    TorchStream stream{seed_torch(seed)};
    discard(stream.engine, count_or_zero("--skip", options.skip));
    return {stream, call - 1};
  }
  if (name.starts_with("jax")) {
    const bool is_whole = !options.user_seed || options.x64 || info(type).part_size() == 8;
    JaxKey key = seed_jax(seed, {.x64 = is_whole, .is_legacy = name == "jax-legacy"});
    for (const StreamOptions::KeyStep& step : options.key_steps) key = follow(key, step);
    return {JaxStream{key, element_count(shape, type)}, 0};
  }
  if (name.starts_with("paddle")) {
    const bool is_shared = options.user_seed || options.seeding == "seed-seq";
    PaddleStream stream{
        .engine = seed_mersenne(seed, is_shared ? Seeding::seed_seq : Seeding::direct),
        .gcc16 = name == "paddle-gcc16",
        .fused = options.fused,
        .truncate = options.truncate};
    discard(stream.engine, count_or_zero("--skip", options.skip));
    return {stream, call - 1};
  }
  if (options.user_seed) return {TorchXlaStream{generator_named(name), seed, call - 1, shape}, 0};
  return {XlaStream{generator_named(name), seed, shape, options.fused,
                    count_or_zero("--counter", options.counter)},
          0};
}

}  // namespace lastbit::random
