#include "layer/settings.hpp"

#include <filesystem>

#include "layer/variables.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"
#include "support/text.hpp"

namespace lastbit::layer {
namespace {

bool switch_variable(const char* name, bool otherwise) {
  const std::string value = lower_case(trim(variable(name)));
  if (value.empty()) return otherwise;
  if (value == "1" || value == "true" || value == "yes" || value == "on") return true;
  if (value == "0" || value == "false" || value == "no" || value == "off") return false;
  fail("{} is '{}', and must be 1 or 0", name, variable(name));
}

}  // namespace

Settings settings_from_environment() {
  const std::string profile = lower_case(trim(variable(kProfileVariable)));
  if (!profile.empty() && !profile_named(profile)) {
    fail("{} is '{}', and must be default, mixed, nofp64 or nofma", kProfileVariable, profile);
  }
  const std::string report = variable(kReportVariable);
  const bool allow_vendor = switch_variable(kAllowVendorVariable, false);
  return {.strict = switch_variable(kStrictVariable, true),
          .one_device = switch_variable(kHideVendorVariable, true),
          .allow_vendor = allow_vendor,
          .refuse_binaries = switch_variable(kRefuseBinariesVariable, !allow_vendor),
          .profile = profile_named(profile),
          .report = report.empty() ? "" : std::filesystem::absolute(report).string()};
}

}  // namespace lastbit::layer
