#include "layer/findings.hpp"

#include <nlohmann/json.hpp>

namespace lastbit::layer {
namespace {

// A line of JSON follows.
constexpr std::string_view kSealStart = "lastbit-binary ";
// A runtime may read the binary in place, as words.
constexpr std::size_t kSealAlignment = 64;

}  // namespace

void Findings::merge(const Findings& other) {
  replaced.insert(other.replaced.begin(), other.replaced.end());
  sources.insert(other.sources.begin(), other.sources.end());
  parameters.insert(other.parameters.begin(), other.parameters.end());
  for (const auto& [cause, uses] : other.left) {
    for (const auto& [name, kernels] : uses) leave(name, cause, kernels);
  }
  for (const auto& [cause, uses] : other.stops) {
    for (const auto& [name, kernels] : uses) stop(name, cause, kernels);
  }
}

std::string seal(std::string_view fingerprint, const Findings& findings) {
  const nlohmann::json content{{"fingerprint", fingerprint},
                               {"replaced", findings.replaced},
                               {"left", findings.left},
                               {"sources", findings.sources},
                               {"parameters", findings.parameters}};
  std::string line(kSealStart);
  line += content.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  line.append(kSealAlignment - 1 - line.size() % kSealAlignment, ' ');
  return line + '\n';
}

std::optional<Unsealed> unseal(std::string_view bytes) {
  if (!bytes.starts_with(kSealStart)) return std::nullopt;
  bytes.remove_prefix(kSealStart.size());
  const std::size_t end = bytes.find('\n');
  if (end == std::string_view::npos) return Unsealed{};
  try {
    const auto content = nlohmann::json::parse(bytes.substr(0, end));
    Unsealed unsealed;
    content.at("fingerprint").get_to(unsealed.fingerprint);
    content.at("replaced").get_to(unsealed.findings.replaced);
    content.at("left").get_to(unsealed.findings.left);
    unsealed.findings.sources = content.value("sources", Names());
    unsealed.findings.parameters = content.value("parameters", Findings().parameters);
    unsealed.binary = bytes.substr(end + 1);
    return unsealed;
  } catch (const nlohmann::json::exception&) {
    return Unsealed{};
  }
}

}  // namespace lastbit::layer
