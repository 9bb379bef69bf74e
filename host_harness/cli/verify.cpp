// `lastbit verify`.
#include <memory>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"
#include "verify/digest.hpp"
#include "verify/verifier.hpp"

namespace lastbit::cli {
namespace {

struct VerifyOptions {
  TargetOptions targets;
  ImplementationOptions implementations;
  bool one_argument_only = false;
  std::vector<std::string> widths;
  std::uint64_t stride = 1;
  Path digests;  // Default: the shipped folder.
};

bool run_verify(const VerifyOptions& options) {
  const Subjects subjects = select_subjects(options.implementations);
  if (subjects.size() != 1) fail("verify takes one implementation at a time");
  Subject& subject = *subjects[0];
  const Path folder = options.digests.empty() ? module_file("digests") : options.digests;
  const std::vector<Target> targets = select_targets(options.targets, [&](const Target& target) {
    if (options.one_argument_only && target.function->arity() != 1) {
      return std::string("it has two arguments");
    }
    std::string reason = options.digests.empty() ? "" : why_not_in(options.digests, target);
    if (reason.empty()) reason = why_no_digests(target);
    return reason.empty() ? subject.why_it_lacks(target) : reason;
  });
  const std::size_t failures =
      verify(subject, targets, {folder, options.stride, select_widths(options.widths)});
  fmt::print("verify: {} passed, {} failed\n", targets.size() - failures, failures);
  return failures == 0;
}

}  // namespace

void add_verify(CLI::App& app) {
  const auto options = std::make_shared<VerifyOptions>();
  CLI::App& verify = *app.add_subcommand("verify", "Certify a device against stored digests");
  add_target_options(verify, options->targets);
  verify.add_flag("--one-argument", options->one_argument_only,
                  "With --all, leave out the functions of two arguments");
  add_implementation_options(verify, options->implementations);
  add_widths_option(verify, options->widths);
  add_count(verify, "--stride", options->stride, "A quick look: only one block in N");
  verify.add_option("--digests", options->digests, "A folder from `lastbit digests`")
      ->type_name("DIR");
  verify.footer(
      "Examples:\n"
      "  lastbit verify --all\n"
      "  lastbit verify --all --type f64\n"
      "  lastbit verify sin cos --type f32,f16 --profile nofp64 --device 1");
  verify.callback([options] { exit_if_wrong(!run_verify(*options)); });
}

}  // namespace lastbit::cli
