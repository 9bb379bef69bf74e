// What the shared options select: targets, subjects and widths.
#include <algorithm>
#include <set>

#include "cli/options.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace lastbit::cli {
namespace {

template <typename T>
void add_once(std::vector<T>& list, const T& item) {
  if (std::ranges::count(list, item) == 0) list.push_back(item);
}

std::vector<const Function*> select_functions(const TargetOptions& options) {
  if (options.all == !options.functions.empty()) fail("name some functions, or give --all");
  std::vector<const Function*> functions;
  for (const std::string& name : options.functions) add_once(functions, &function_named(name));
  if (options.all) {
    for (const Function& function : all_functions()) functions.push_back(&function);
  }
  return functions;
}

std::vector<Format> select_formats(const TargetOptions& options) {
  std::vector<Format> formats;
  for (const std::string& name : options.types) add_once(formats, format_named(name));
  if (!formats.empty()) return formats;
  if (options.all) return {kFormats.begin(), kFormats.end()};
  return {kF32};
}

}  // namespace

std::vector<Target> select_targets(const TargetOptions& options,
                                   const std::function<std::string(const Target&)>& why_not) {
  std::vector<Target> targets;
  for (const Function* function : select_functions(options)) {
    for (const Format& format : select_formats(options)) {
      for (const Target& target : targets_of(*function, format)) {
        const std::string reason = why_not(target);
        if (reason.empty()) {
          targets.push_back(target);
        } else if (!options.all) {
          fail("cannot run {} in {}: {}", function->name, format.name, reason);
        }
      }
    }
  }
  if (targets.empty()) fail("no function has this type in this implementation");
  return targets;
}

Profile select_profile(const ImplementationOptions& options, const Device& device) {
  return profile_named(options.profile).value_or(best_profile(device.handle));
}

Subjects select_subjects(const ImplementationOptions& options) {
  Subjects chosen;
  for (const Path& host : options.hosts) {
    if (std::ranges::count(options.hosts, host.filename(),
                           [](const Path& p) { return p.filename(); }) > 1) {
      fail("two libraries given with --host are called '{}'. Rename one.",
           host.filename().string());
    }
    chosen.push_back(open_host_library(host));
  }
  if (!chosen.empty()) return chosen;
  if (options.symbols.size() != options.modules.size()) fail("each --module needs one --symbol");
  const Device device = open_device(options.device);
  const auto add = [&](Implementation code) {
    code.build_options = options.build_options;
    chosen.push_back(std::make_unique<DeviceSubject>(device, std::move(code)));
  };
  const auto is_named = [&](const char* name) {
    return std::ranges::count(options.names, name) != 0;
  };
  const Profile profile = select_profile(options, device);
  const bool has_library =
      is_named("lastbit") || (options.names.empty() && options.modules.empty());
  if (has_library) add({.profile = profile});
  if (is_named("nofp64") && (!has_library || profile != Profile::nofp64))
    add({.profile = Profile::nofp64});
  for (std::size_t i = 0; i < options.modules.size(); ++i) {
    const Path& module = options.modules[i];
    const bool has_namesake = std::ranges::any_of(options.modules, [&](const Path& other) {
      return other != module && other.filename() == module.filename();
    });
    add({.kind = Implementation::Kind::module,
         .module = module,
         .symbol = options.symbols[i],
         .has_namesake = has_namesake});
  }
  if (is_named("builtin")) add({.kind = Implementation::Kind::builtin});
  return chosen;
}

WidthChoice select_widths(const std::vector<std::string>& names) {
  const std::vector<int> all(kVectorWidths.begin(), kVectorWidths.end());
  const std::string word = names.size() == 1 ? lower_case(names[0]) : "";
  if (names.empty() || word == "share" || word == "all") return {all, word == "all"};
  if (word == "none") return {};
  std::set<int> widths;
  for (const std::string& name : names) {
    const int width = parse_integer<int>(name).value_or(0);
    if (std::ranges::count(all, width) == 0) {
      fail("--widths takes share, all or none, or some of 2, 3, 4, 8 and 16; not '{}'", name);
    }
    widths.insert(width);
  }
  return {{widths.begin(), widths.end()}, true};
}

}  // namespace lastbit::cli
