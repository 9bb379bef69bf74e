// `lastbit link`.
#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "link/builtin_library.hpp"
#include "link/link.hpp"

namespace lastbit::cli {

void add_link(CLI::App& app) {
  struct Arguments {
    std::string input;
    std::string output;
    std::string profile = "default";
    bool is_library = false;
    LinkOptions options;
  };
  const auto given = std::make_shared<Arguments>();
  CLI::App& link = *app.add_subcommand("link", "Make a compiled kernel's maths calls lastbit's");
  link.add_option("input", given->input, "SPIR-V or LLVM bitcode")->type_name("IN")->required();
  link.add_option("-o,--output", given->output, "The SPIR-V, or the library, to write")
      ->type_name("OUT")
      ->required();
  add_profile_option(
      link, given->profile,
      "mixed is for GPUs, nofp64 for devices without double, and nofma for llvmpipe");
  link.add_flag("--strict", given->options.strict,
                "Also replace mad, native_*, half_*, fast_* and division, and drop fast-math");
  link.add_flag("--builtins", given->is_library, "IN is the builtin library of PoCL or of Mesa")
      ->excludes("--profile");
  link.footer(
      "Examples:\n  lastbit link kernel.spv -o exact.spv\n"
      "  lastbit link --builtins /usr/lib/clc/spirv64-mesa3d-.spv -o exact.spv");
  link.callback([given] {
    const Profile profile = profile_named(given->profile).value_or(Profile::default_);
    const std::string report =
        given->is_library
            ? link_builtin_library(given->input, given->output, given->options.strict)
            : describe(link_module(given->input, given->output, profile, given->options));
    fmt::print(messages_beside({given->output}), "{}", report);
  });
}

}  // namespace lastbit::cli
