#include "commands/inspect.hpp"

#include <fmt/ranges.h>

#include "families/case_file.hpp"
#include "report/text.hpp"
#include "runtime/evaluator.hpp"
#include "support/fail.hpp"
#include "sweep/judge.hpp"

namespace lastbit {
namespace {

std::string_view signature_of(const Function& function) {
  if (function.name.starts_with("atan2")) return "(y, x)";
  constexpr std::array kSignatures{"(x)", "(x, y)", "(x, int n)", "(x, *cos)", "(x, int *sign)"};
  return kSignatures.at(static_cast<std::size_t>(function.shape));
}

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

std::string show(Bits bits, const Format& format) {
  return fmt::format("{}  {:.{}g}  {}", format.to_hex_float(bits), format.decode(bits),
                     format == kF64 ? 17 : 9, format.to_bit_pattern(bits));
}

}  // namespace

void print_devices() {
  std::vector<Row> rows{
      {"index", "device", "platform", "driver", "double", "half", "subnormals", "takes"}};
  const auto yes_or_no = [](bool has) { return has ? "yes" : "no"; };
  for (const cl::Device& device : all_devices()) {
    rows.push_back({fmt::to_string(rows.size() - 1), device_name(device), platform_name(device),
                    driver_version(device), yes_or_no(has_double(device)),
                    yes_or_no(has_extension(device, "cl_khr_fp16")),
                    yes_or_no(has_subnormals(device)), std::string(describe(loading_for(device)))});
  }
  fmt::print("{}", align(rows, "<<<<<<<<"));
}

void print_functions() {
  std::vector<Row> rows{
      {"function", "arguments", "default module", "nofp64 module", "OpenCL's f32 limit"}};
  for (const Function& function : all_functions()) {
    rows.push_back({std::string(function.name), std::string(signature_of(function)),
                    function.has_type(kF64) ? "f32 f16 bf16 f64" : "f32 f16 bf16",
                    function.in_nofp64 ? "f32 f16 bf16" : "-",
                    function.f32_ulp == 0 ? "none" : fmt::format("{} ulp", function.f32_ulp)});
  }
  fmt::print("{}", align(rows, "<<<<<"));
}

bool run_eval(const EvalOptions& options) {
  const Format format = format_named(options.type);
  const std::vector<Target> targets = targets_of(function_named(options.function), format);
  const Input input = parse_arguments(options.arguments, targets[0]);
  const Device device = open_device(options.implementations.device);
  const auto implementations = select_implementations(options.implementations, device.handle);
  bool all_right = true;
  for (const Implementation& implementation : implementations) {
    const std::string reason = implementation.why_it_lacks(targets[0], device.handle);
    if (!reason.empty()) fail("cannot run {} in {}: {}", options.function, format.name, reason);
    const Evaluator evaluator(device, implementation, targets);
    for (const Target& target : targets) {
      const Oracle oracle = make_oracle(target.reference(), format, target.takes_int(), false);
      const Rounding exact = oracle.round_exactly(input.x, input.y);
      const Bits result = evaluator.evaluate(target, {&input.x, 1}, {&input.y, 1})[0];
      const bool is_right = format.canonical(result) == exact.nearest;
      const bool is_flushed = !is_right && implementation.may_flush(target, device.handle) &&
                              is_allowed_by_flushing(input, result, oracle, {});
      const std::string_view if_wrong =
          is_flushed ? "flushed, as OpenCL allows here" : "misrounded";
      if (!is_right && !is_flushed && !is_comparison(implementation, implementations))
        all_right = false;
      fmt::print(
          "{}({}) in {}, {}\n{}", target.label(), format_input(input, target), format.name,
          implementation.label(),
          align({{"result", show(result, format)},
                 {"correct", show(exact.nearest, format)},
                 {"exact", oracle.exact_decimal(input.x, input.y)},
                 {"error", fmt::format("{} ulp, {}", format_ulp(error_of(result, exact, format)),
                                       is_right ? "correctly rounded" : if_wrong)},
                 {"device", device_name(device.handle)},
                 {"code", implementation.route(device.handle)}},
                "<<", "  "));
    }
  }
  return all_right;
}

}  // namespace lastbit
