// `lastbit random`.
#include <algorithm>
#include <memory>
#include <optional>

#include "cli/commands.hpp"
#include "cli/random/arguments.hpp"
#include "cli/random/array_writer.hpp"
#include "cli/random/forms.hpp"
#include "cli/random/streams.hpp"
#include "lastbit/float_mode.h"
#include "random/fills.hpp"
#include "runtime/device.hpp"
#include "support/fail.hpp"

namespace lastbit::random {
namespace {

// The command line, as the user wrote it.
struct Command {
  using Text = std::optional<std::string>;

  std::string distribution;
  std::string shape = "1";
  std::string device;
  Text type, out;
  ParameterTexts parameters;
  StreamOptions stream;
};

// The pieces must add up to one call of a framework. So all but the last are whole blocks of
// PyTorch's and whole pairs of Paddle's, and the last is not left shorter than a block.
constexpr std::uint64_t kPieceElements = 1 << 21;

std::uint64_t next_piece(std::uint64_t left) {
  return left < kPieceElements + kTorchBlock ? left : kPieceElements;
}

void draw(const Command& command) {
  const DefaultFloatMode mode;
  const Family& family = family_named(command.distribution);
  const bool wants_outputs = family.name == "bits" && command.stream.name.starts_with("paddle");
  const Type usual_type = wants_outputs ? Type::u64 : family.usual_type;
  const Type type = command.type ? type_for(family, *command.type) : usual_type;
  const std::vector<std::uint64_t> shape = read_shape(command.shape);
  const NamedDistribution distribution = read_distribution(family, command.parameters, type);
  auto [stream, earlier_calls] = read_stream(command.stream, family, type, shape);
  const std::uint64_t count = element_count(shape, type);
  make_request(count, type, distribution, stream);
  ArrayWriter writer(command.out, type, shape);

  const Device device = open_device(command.device);
  Fills fills{device.new_queue()};
  const cl::Buffer buffer(
      device.context, CL_MEM_READ_WRITE,
      std::clamp<std::uint64_t>(count, 1, kPieceElements + kTorchBlock) * size_of(type));
  std::string bytes;
  for (std::uint64_t call = 0; count > 0 && call <= earlier_calls; ++call) {
    for (std::uint64_t left = count; left > 0; left -= next_piece(left)) {
      stream = fills.fill(buffer, next_piece(left), type, distribution, stream);
      if (call < earlier_calls) continue;
      bytes.resize(next_piece(left) * size_of(type));
      fills.queue.enqueueReadBuffer(buffer, CL_TRUE, 0, bytes.size(), bytes.data());
      writer.write(bytes);
    }
  }
  writer.finish();
}

}  // namespace

}  // namespace lastbit::random

namespace lastbit::cli {

void add_random(CLI::App& app) {
  const auto options = std::make_shared<random::Command>();
  random::StreamOptions& stream = options->stream;
  CLI::App& command = *app.add_subcommand("random", "Draw random numbers, the same on any device");
  // CLI11 would read empty text into an optional as no value at all.
  const auto text = [&](const std::string& name, random::Command::Text& value, const char* kind,
                        const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&value](const std::string& given) { value = given; }, help)
        ->type_name(kind);
  };
  std::vector<std::string> names;
  std::string usages;
  for (const random::Family& family : random::families()) {
    names.emplace_back(family.name);
    usages += usage_of(family);
    for (const auto& parameter : family.parameters) options->parameters[parameter.name];
  }
  command.add_option("distribution", options->distribution, "What to draw")
      ->required()
      ->check(CLI::IsMember(names));
  command.add_option("--stream", stream.name, "Whose numbers (default native)")
      ->check(CLI::IsMember({"native", "xla-default", "xla-philox", "xla-threefry", "paddle",
                             "paddle-gcc16", "torch", "jax", "jax-legacy", "curand"}));
  text("--type", options->type, "TYPE", "One of the distribution's types, which are listed below");
  command.add_option("--shape", options->shape, "Extents, as in 3,5 (default 1)");
  text("--seed", stream.seed, "N", "64-bit decimal (default 0)");
  text("--user-seed", stream.user_seed, "N",
       "Instead: the seed that you gave the stream's framework");
  command.add_flag("--x64", stream.x64,
                   "JAX, with --user-seed: jax_enable_x64 was on, which a 64-bit type implies");
  text("--call", stream.call, "N", "Which of the framework's calls like this one (default 1)");
  text("--out", options->out, "FILE", "A .npy or .bin file (default: print the values)");
  for (auto& [name, value] : options->parameters) {
    text(fmt::format("--{}", name), value, "X", "For " + random::takers_of(name));
  }
  text("--offset", stream.offset, "N", "Native: the first element; curand: curand_init's offset");
  text("--stream-number", stream.stream_number, "N", "Native: which of the seed's streams");
  text("--subsequence", stream.subsequence, "N", "curand: curand_init's subsequence");
  const auto key_step = [&](const char* name, bool is_split, const char* kind, const char* help) {
    command
        .add_option_function<std::string>(
            name,
            [&stream, is_split](const std::string& given) {
              stream.key_steps.push_back({is_split, given});
            },
            help)
        ->type_name(kind)
        ->trigger_on_parse();
  };
  key_step("--split", true, "COUNT:INDEX",
           "JAX: go on with split(key, COUNT)[INDEX]; may be repeated");
  key_step("--fold-in", false, "N", "JAX: go on with fold_in(key, N); may be repeated");
  text("--counter", stream.counter, "N", "XLA bits: the starting counter");
  command.add_flag("--fused", stream.fused, "XLA, Paddle: scale and shift with one rounding");
  text("--seeding", stream.seeding, "TEXT", "Paddle: how the engine is seeded (default direct)")
      ->check(CLI::IsMember({"direct", "seed-seq"}));
  text("--skip", stream.skip, "N", "Paddle, torch: engine outputs to skip first");
  command.add_flag("--truncate", stream.truncate, "Paddle: narrow to 16 bits towards zero");
  add_device_option(command, options->device);
  command.footer(
      "Distributions, with their defaults:\n\n" + usages +
      "Without --min and --max, an integer uniform covers its type.\n\n"
      "Examples:\n"
      "  lastbit random normal --shape 3,5 --seed 42 --out x.npy\n"
      "  lastbit random gamma --alpha 2.5 --rate 3 --shape 1000 --out x.npy\n"
      "  lastbit random normal --stream torch --user-seed 42 --shape 3,5\n"
      "  lastbit random uniform --stream xla-threefry --type s32 --min 0 --max 10 --shape 8");
  command.callback([options] { random::draw(*options); });
}

}  // namespace lastbit::cli
