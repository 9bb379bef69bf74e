// `lastbit eval`.
#include <fmt/ranges.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/eval_builtin.hpp"
#include "cli/options.hpp"
#include "families/case_file.hpp"
#include "report/text.hpp"
#include "support/fail.hpp"
#include "sweep/judge.hpp"

namespace lastbit::cli {
namespace {

struct EvalOptions {
  std::string function;
  std::vector<std::string> arguments;
  std::string type = "f32";
  int width = 1;
  ImplementationOptions implementations;
};

Input parse_arguments(const std::vector<std::string>& arguments, const Target& target) {
  const auto arity = static_cast<std::size_t>(target.function->arity());
  if (arguments.size() != arity) {
    fail("{} takes {} argument(s), not {}: '{}'", target.function->name, arity, arguments.size(),
         fmt::join(arguments, " "));
  }
  std::array<Bits, 2> words{};
  for (std::size_t i = 0; i < arity; ++i) {
    const ParsedNumber number = parse_argument(arguments[i], target, static_cast<int>(i));
    if (number.was_rounded) {
      fmt::print(stderr, "{} is rounded to {} in {}\n", arguments[i],
                 target.format.to_hex_float(number.bits), target.format.name);
    }
    words.at(i) = number.bits;
  }
  return {words[0], words[1]};
}

// The input goes into every lane. Returns the first wrong lane's result, if there is one.
Bits result_of(const Subject& subject, const Target& target, Input input, int width,
               Bits expected) {
  const std::vector<Bits> lanes =
      subject.evaluate(target, std::vector(width, input.x), std::vector(width, input.y), width);
  const auto wrong = std::ranges::find_if(
      lanes, [&](Bits lane) { return target.format.canonical(lane) != expected; });
  return wrong == lanes.end() ? lanes[0] : *wrong;
}

void prepare(Subject& subject, const std::vector<Target>& targets, int width) {
  std::string reason = subject.why_it_lacks(targets[0]);
  if (reason.empty() && width != 1 && !subject.has_vectors(targets[0])) {
    reason = "it has no vector overloads";
  }
  if (!reason.empty()) {
    fail("cannot run {} in {}: {}", targets[0].function->name, targets[0].format.name, reason);
  }
  subject.prepare(targets, std::vector(width == 1 ? 0 : 1, width));
}

bool run_eval(const EvalOptions& options) {
  const Format format = format_named(options.type);
  for (const Definition& builtin : definitions()) {
    if (builtin.name != options.function) continue;
    if (options.width != 1)
      fail("--width is not for {}, only for the functions of `lastbit list`.", builtin.name);
    return eval_builtin(builtin, options.arguments, format, options.implementations);
  }
  const std::vector<Target> targets = targets_of(function_named(options.function), format);
  const Input input = parse_arguments(options.arguments, targets[0]);
  const Subjects subjects = select_subjects(options.implementations);
  bool all_right = true;
  for (const std::unique_ptr<Subject>& subject : subjects) {
    prepare(*subject, targets, options.width);
    for (const Target& target : targets) {
      const Oracle oracle = make_oracle(target.reference(), format, target.takes_int(), false);
      const Rounding exact = oracle.round_exactly(input.x, input.y);
      const Bits result = result_of(*subject, target, input, options.width, exact.nearest);
      const bool is_right = format.canonical(result) == exact.nearest;
      const bool is_flushed = !is_right && subject->may_flush(target) &&
                              is_allowed_by_flushing(input, result, oracle, {});
      const std::string_view if_wrong =
          is_flushed ? "flushed, as OpenCL allows here" : "misrounded";
      if (!is_right && !is_flushed && !is_comparison(*subject, subjects)) all_right = false;
      fmt::print(
          "{}({}) in {}, {}\n{}", target.label(), format_input(input, target), format.name,
          subject->identity().label,
          align({{"result", show_value(result, format)},
                 {"correct", show_value(exact.nearest, format)},
                 {"exact", oracle.exact_decimal(input.x, input.y)},
                 {"error", fmt::format("{} ulp, {}", format_ulp(error_of(result, exact, format)),
                                       is_right ? "correctly rounded" : if_wrong)},
                 {"device", subject->identity().device},
                 {"code", subject->identity().route}},
                "<<", "  "));
    }
  }
  return all_right;
}

}  // namespace

void add_eval(CLI::App& app) {
  const auto options = std::make_shared<EvalOptions>();
  CLI::App& eval = *app.add_subcommand("eval", "One result, beside the exact value");
  eval.add_option("function", options->function,
                  "A name from `lastbit list` or a builtin such as fmod, then its arguments")
      ->required();
  // Arguments such as -inf and -0x1p-3 look like options.
  eval.allow_extras();
  eval.add_option("--type", options->type, "f32 (default), f16, bf16 or f64");
  eval.add_option("--width", options->width, "Call the vector overload of this width")
      ->check(CLI::IsMember(kVectorWidths));
  add_implementation_options(eval, options->implementations);
  eval.footer(
      "Examples:\n"
      "  lastbit eval hypot 3 4\n"
      "  lastbit eval fma 0.1 10 -1 --type f64\n"
      "  lastbit eval exp -0x1.d2259ap+3 --impl lastbit,builtin");
  eval.callback([options, &eval] {
    options->arguments = eval.remaining();
    std::erase(options->arguments, "--");
    exit_if_wrong(!run_eval(*options));
  });
}

}  // namespace lastbit::cli
