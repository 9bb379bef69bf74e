// `lastbit digests`.
#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "verify/digest.hpp"

namespace lastbit::cli {
namespace {

void run_digests(const TargetOptions& targets, const Path& folder) {
  for (const Target& target : select_targets(targets, why_no_digests)) {
    store_oracle_digests(target, folder);
    fmt::print("{}\n", target.title());
  }
}

}  // namespace

void add_digests(CLI::App& app) {
  const auto targets = std::make_shared<TargetOptions>();
  const auto folder = std::make_shared<Path>();
  CLI::App& digests =
      *app.add_subcommand("digests", "Compute verify's digests with the oracle alone");
  add_target_options(digests, *targets);
  digests.add_option("--out", *folder, "An existing folder")->required()->type_name("DIR");
  digests.footer("Example:\n  lastbit digests exp --type f32,f16,bf16 --out digests");
  digests.callback([targets, folder] { run_digests(*targets, *folder); });
}

}  // namespace lastbit::cli
