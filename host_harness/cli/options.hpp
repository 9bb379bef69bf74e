// The options that several commands share, and what they select.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "subject/device_subject.hpp"

namespace lastbit::cli {

struct TargetOptions {
  std::vector<std::string> functions;
  bool all = false;
  // Default: f32, or every type with `all`.
  std::vector<std::string> types;
};

// `why_not` gives the reason to leave a target out, or nothing. That is an error if the user named
// the function.
std::vector<Target> select_targets(const TargetOptions& options,
                                   const std::function<std::string(const Target&)>& why_not);

struct ImplementationOptions {
  std::string device;
  // "lastbit", "nofp64" or "builtin". Default: lastbit, unless there are modules.
  std::vector<std::string> names;
  // A profile's name. Empty: the one that suits the device.
  std::string profile;
  std::vector<Path> modules;
  std::vector<std::string> symbols;
  std::string build_options;
  std::vector<Path> hosts;  // Instead of all the above.
};

Profile select_profile(const ImplementationOptions& options, const Device& device);

// The builtin comes last.
using Subjects = std::vector<std::unique_ptr<Subject>>;
Subjects select_subjects(const ImplementationOptions& options);

// `names` is what --widths got: nothing, "share", "all", "none", or widths.
WidthChoice select_widths(const std::vector<std::string>& names);

// A builtin that stands beside another implementation has no say in the exit code.
inline bool is_comparison(const Subject& one, const Subjects& all) {
  return one.identity().label == "builtin" && all.size() > 1;
}

// An option that can be repeated, and takes one word each time.
template <typename T>
CLI::Option* add_repeatable(CLI::App& command, const std::string& name, std::vector<T>& values,
                            const std::string& help, const std::string& placeholder) {
  return command.add_option(name, values, help)->allow_extra_args(false)->type_name(placeholder);
}

CLI::Option* add_count(CLI::App& command, const std::string& name, std::uint64_t& count,
                       const std::string& help);
void add_target_options(CLI::App& command, TargetOptions& options);
void add_widths_option(CLI::App& command, std::vector<std::string>& names);
void add_library_options(CLI::App& command, ImplementationOptions& options);
void add_implementation_options(CLI::App& command, ImplementationOptions& options);

}  // namespace lastbit::cli
