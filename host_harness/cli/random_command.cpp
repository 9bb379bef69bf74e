#include <memory>

#include "cli/commands.hpp"
#include "random/benchmark.hpp"
#include "random/command.hpp"

namespace lastbit::cli {
namespace {

void add_random(CLI::App& app) {
  const auto options = std::make_shared<random::Command>();
  CLI::App& command = *app.add_subcommand("random", "Draw random numbers, the same on any device");
  // CLI11 would read empty text into an optional as no value at all.
  const auto text = [&](const char* name, random::Command::Text& value, const char* kind,
                        const char* help) {
    return command
        .add_option_function<std::string>(
            name, [&value](const std::string& given) { value = given; }, help)
        ->type_name(kind);
  };
  command.add_option("distribution", options->distribution, "What to draw")
      ->required()
      ->check(CLI::IsMember({"bits", "uniform", "normal"}));
  command.add_option("--stream", options->stream, "Whose numbers (default native)")
      ->check(CLI::IsMember(
          {"native", "xla-default", "xla-philox", "xla-threefry", "paddle", "paddle-gcc16"}));
  text("--type", options->type, "TYPE",
       "f16, bf16, f32 (default), f64, c64, c128; uniform also s32, u32, s64, u64; "
       "bits u8, u16, u32, u64");
  command.add_option("--shape", options->shape, "Extents, as in 3,5 (default 1)");
  text("--seed", options->seed, "N", "64-bit decimal (default 0)");
  text("--out", options->out, "FILE", "A .npy or .bin file (default: print the values)");
  text("--min", options->min, "X", "Uniform: the lower bound, decimal or hex (default 0)");
  text("--max", options->max, "X",
       "Uniform: the upper bound, excluded (default 1; with no bounds, all of an integer type)");
  text("--mean", options->mean, "X", "Normal: the mean (default 0)");
  text("--mean-imag", options->imaginary_mean, "X", "Complex normal: the mean's imaginary part");
  text("--std", options->deviation, "X", "Normal: the standard deviation (default 1)");
  text("--offset", options->offset, "N", "Native: the first element");
  text("--stream-number", options->stream_number, "N", "Native: which of the seed's streams");
  text("--counter", options->counter, "N", "XLA bits: the starting counter");
  command.add_flag("--fused", options->fused, "XLA, Paddle: scale and shift with one rounding");
  text("--seeding", options->seeding, "TEXT", "Paddle: how the engine is seeded (default direct)")
      ->check(CLI::IsMember({"direct", "seed-seq"}));
  text("--skip", options->skip, "N", "Paddle: engine outputs to skip first");
  command.add_flag("--truncate", options->truncate, "Paddle: narrow to 16 bits towards zero");
  add_device_option(command, options->device);
  command.footer(
      "Examples:\n"
      "  lastbit random normal --shape 3,5 --seed 42 --out x.npy\n"
      "  lastbit random uniform --stream xla-threefry --type s32 --min 0 --max 10 --shape 8");
  command.callback([options] { random::run(*options); });
}

void add_benchmark(CLI::App& bench) {
  const auto options = std::make_shared<random::Benchmark>();
  CLI::App& command = *bench.add_subcommand(
      "random", "Time the random streams beside Random123 and the C++ library");
  command.add_option("--seconds", options->seconds, "How long to measure")->capture_default_str();
  command
      .add_option("--random123", options->random123, "The folder that holds Random123's philox.h")
      ->type_name("FOLDER");
  add_device_option(command, options->device);
  command.callback([options] { random::run(*options); });
}

}  // namespace

void add_random_commands(CLI::App& app, CLI::App& bench) {
  add_random(app);
  add_benchmark(bench);
}

}  // namespace lastbit::cli
