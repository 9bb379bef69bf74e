#include "cli/eval_builtin.hpp"

#include <fmt/ranges.h>

#include "families/case_file.hpp"
#include "report/text.hpp"
#include "runtime/program.hpp"
#include "support/fail.hpp"

namespace lastbit::cli {
namespace {

// Each argument and each result has a word of 64 bits.
using BuiltinWords = std::array<Bits, 3>;

bool is_second_result(char letter) { return letter == 'f' || letter == 'i'; }

bool is_int_result(const Definition& builtin, std::size_t i) {
  return i == 0 ? builtin.gives_int : builtin.takes.ends_with('i');
}

BuiltinWords parse_builtin_arguments(const Definition& builtin,
                                     const std::vector<std::string>& arguments,
                                     const Format& format) {
  const std::size_t arity = builtin.takes.size() - (is_second_result(builtin.takes.back()) ? 1 : 0);
  if (arguments.size() != arity) {
    fail("{} takes {} argument(s), not {}: '{}'", builtin.name, arity, arguments.size(),
         fmt::join(arguments, " "));
  }
  // Like pown, this has an argument of each kind.
  Function mixed = function_named("pown");
  mixed.name = builtin.name;
  const Target target = targets_of(mixed, format)[0];
  BuiltinWords words{};
  for (std::size_t i = 0; i < arity; ++i) {
    const bool is_int = builtin.takes[i] == 'n' || builtin.takes[i] == 'w';
    const ParsedNumber number = parse_argument(arguments[i], target, is_int ? 1 : 0);
    if (number.was_rounded) {
      fmt::print(stderr, "{} is rounded to {} in {}\n", arguments[i],
                 format.to_hex_float(number.bits), format.name);
    }
    words.at(i) = number.bits;
  }
  return words;
}

// lastbit's symbols take a half as its bits.
std::string type_in_kernel(char letter, const Format& format, bool is_vendors) {
  if (letter == 'n' || letter == 'i') return "int";
  if (format == kF16) return is_vendors && letter != 'w' ? "half" : "ushort";
  if (letter == 'w') return format == kF64 ? "ulong" : "uint";
  return format == kF64 ? "double" : "float";
}

std::string builtin_kernel(const Definition& builtin, const Format& format, bool is_vendors) {
  const auto type = [&](char letter) { return type_in_kernel(letter, format, is_vendors); };
  std::vector<std::string> arguments;
  for (const char letter : builtin.takes) {
    const std::string word =
        fmt::format("*(global {}*)(words + {})", type(letter), arguments.size());
    arguments.push_back(is_second_result(letter) ? "&second" : word);
  }
  return fmt::format(
      "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n"
      "kernel void call(global const ulong* words, global ulong* results) {{\n"
      "  {0} second = 0;\n"
      "  *(global {1}*)results = {2}({3});\n"
      "  *(global {0}*)(results + 1) = second;\n}}\n",
      type(builtin.takes.back()), type(builtin.gives_int ? 'i' : 'x'),
      is_vendors ? builtin.name : fmt::format("lb_{}_{}", builtin.name, format.name),
      fmt::join(arguments, ", "));
}

// `name` is one that --impl takes.
cl::Program build_builtin(const Device& device, const Definition& builtin, const Format& format,
                          const std::string& name, const ImplementationOptions& options) {
  const bool is_vendors = name == "builtin";
  const bool has_type =
      format == kF64 ? has_double(device.handle)
                     : format != kF16 || !is_vendors || has_extension(device.handle, "cl_khr_fp16");
  if (!has_type) fail("{} has no {}.", device_name(device.handle), format.name);
  const std::string source = builtin_kernel(builtin, format, is_vendors);
  if (is_vendors) return build_source(device, source, options.build_options);
  const bool is_nofp64 = format != kF64 && (name == "nofp64" || options.profile == "nofp64");
  return build_with_library(device, is_nofp64 ? Profile::nofp64 : best_profile(device.handle),
                            source, options.build_options);
}

BuiltinWords call_builtin(const Device& device, const cl::Program& program, BuiltinWords words) {
  BuiltinWords results{};
  const cl::Buffer in(device.context, CL_MEM_COPY_HOST_PTR, sizeof words, words.data());
  const cl::Buffer out(device.context, CL_MEM_COPY_HOST_PTR, sizeof results, results.data());
  cl::CommandQueue queue = device.new_queue();
  cl::KernelFunctor<cl::Buffer, cl::Buffer>(program, "call")(cl::EnqueueArgs(queue, 1), in, out);
  queue.enqueueReadBuffer(out, CL_TRUE, 0, sizeof results, results.data());
  return results;
}

void check_builtin_request(const Definition& builtin, const Format& format,
                           const ImplementationOptions& options) {
  if (builtin.is_geometric) fail("{} takes vectors, and eval takes only scalars.", builtin.name);
  if (format == kBf16) fail("{} has no bf16 form. Choose f16, f32 or f64.", builtin.name);
  if (!options.modules.empty() || !options.symbols.empty() || !options.hosts.empty()) {
    fail("--module, --symbol and --host are for the functions of `lastbit list`, not for {}.",
         builtin.name);
  }
}

struct Comparison {
  std::vector<Row> rows{};
  bool is_right = true;
  bool has_subnormal = false;  // Among the arguments and the right results.
};

Comparison compare_with_definition(const Definition& builtin, const Format& format,
                                   const BuiltinWords& words, const BuiltinWords& results) {
  const Lanes defined = builtin.value(format, {{format.decode(words[0])},
                                               {format.decode(words[1])},
                                               {format.decode(words[2])},
                                               to_int(words[1])});
  Comparison found;
  for (std::size_t i = 0; i < builtin.takes.size(); ++i) {
    found.has_subnormal |= builtin.takes[i] >= 'x' && format.is_subnormal(words.at(i));
  }
  for (std::size_t i = 0; i < defined.size(); ++i) {
    const char* label = i == 0 ? "result" : "stored";
    const Bits got = results.at(i);
    if (is_int_result(builtin, i)) {
      found.is_right &= to_int(got) == defined[i];
      found.rows.push_back({label, fmt::to_string(to_int(got))});
      found.rows.push_back({"correct", fmt::to_string(static_cast<int>(defined[i]))});
    } else {
      const Bits wanted = format.encode(defined[i]);
      found.is_right &= got == wanted || (format.is_nan(got) && format.is_nan(wanted));
      found.has_subnormal |= format.is_subnormal(wanted);
      found.rows.push_back({label, show_value(got, format)});
      found.rows.push_back({"correct", show_value(wanted, format)});
    }
  }
  return found;
}

}  // namespace

std::string show_value(Bits bits, const Format& format) {
  return fmt::format("{}  {:.{}g}  {}", format.to_hex_float(bits), format.decode(bits),
                     format == kF64 ? 17 : 9, format.to_bit_pattern(bits));
}

bool eval_builtin(const Definition& builtin, const std::vector<std::string>& arguments,
                  const Format& format, const ImplementationOptions& options) {
  check_builtin_request(builtin, format, options);
  const BuiltinWords words = parse_builtin_arguments(builtin, arguments, format);
  const Device device = open_device(options.device);
  bool all_right = true;
  for (const std::string& name :
       options.names.empty() ? std::vector<std::string>{"lastbit"} : options.names) {
    const cl::Program program = build_builtin(device, builtin, format, name, options);
    auto [rows, is_right, has_subnormal] =
        compare_with_definition(builtin, format, words, call_builtin(device, program, words));
    const bool may_flush = has_subnormal && format == kF32 && !has_subnormals(device.handle);
    const char* if_wrong = may_flush ? "differs, on a device that flushes subnormals"
                                     : "differs from lastbit's definition";
    rows.push_back({"verdict", is_right ? "as lastbit defines it" : if_wrong});
    rows.push_back({"device", device_name(device.handle)});
    fmt::print("{}({}) in {}, {}\n{}", builtin.name, fmt::join(arguments, ", "), format.name, name,
               align(rows, "<<", "  "));
    all_right &= is_right || may_flush || (name == "builtin" && options.names.size() > 1);
  }
  return all_right;
}

}  // namespace lastbit::cli
