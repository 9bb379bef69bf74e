#include "subject/subject.hpp"

#include <fmt/format.h>

#include "support/process.hpp"

namespace lastbit {

std::string Identity::place() const { return fmt::format("{} ({} {})", device, platform, driver); }

std::string Identity::options() const {
  if (platform == kNoPlatform) return "--host " + shell_word(module_path);
  std::string words;
  if (!module_path.empty()) {
    words = fmt::format("--module {} --symbol {} ", shell_word(module_path),
                        shell_word(label.substr(label.rfind(':') + 1)));
  } else if (label == "lastbit" || label == "lastbit-mixed" || label == "lastbit-nofma") {
    words = fmt::format("--profile {} ", label == "lastbit" ? "default" : label.substr(8));
  } else {
    words = fmt::format("--impl {} ", shell_word(label == "lastbit-nofp64" ? "nofp64" : label));
  }
  if (!build_options.empty())
    words += fmt::format("--build-options={} ", shell_word(build_options));
  return words + "--device " + shell_word(device);
}

std::vector<Bits> Subject::evaluate(const Target& target, std::span<const Bits> x,
                                    std::span<const Bits> y, int width) const {
  std::vector<Bits> results(x.size());
  evaluator(target)(width, x, y, results);
  return results;
}

}  // namespace lastbit
