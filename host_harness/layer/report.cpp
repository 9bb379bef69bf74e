#include "layer/report.hpp"

#include <fmt/ranges.h>

#include <cstdio>
#include <utility>

#include "layer/locked_file.hpp"
#include "layer/variables.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"
#include "support/locked.hpp"

namespace lastbit::layer {
namespace {

// True the first time in the run; without `lastbit run`, the first time in the process.
bool is_news(std::string_view fact) {
  struct Told : Names {};
  const std::string line = fmt::format("<{}>\n", fact);
  const Locked<Told> told;
  if (!told->insert(line).second) return false;
  try {
    const LockedFile file(variable(kToldVariable), 0);
    if (!file.is_open()) return true;
    if (file.read(0, file.size()).find(line) != std::string::npos) return false;
    file.replace_end("", line);
    return true;
  } catch (const Error&) {
    return true;
  }
}

void print_line(std::string_view message) {
  static_cast<void>(std::fputs(fmt::format("lastbit: {}\n", message).c_str(), stderr));
}

std::string subject_of(const Names& kernels) {
  constexpr std::size_t kShown = 4;
  if (kernels.empty()) return "a program";
  const std::size_t shown = std::min(kernels.size(), kShown);
  return fmt::format(
      "kernel{} {}{}", kernels.size() > 1 ? "s" : "",
      fmt::join(kernels.begin(), std::next(kernels.begin(), static_cast<int>(shown)), ", "),
      kernels.size() > shown ? fmt::format(" and {} more", kernels.size() - shown) : "");
}

// What follows the subject.
std::string detail_of(const std::string& names, const std::string& cause) {
  return names == kWholeProgram ? cause : fmt::format("{}: {}", names, cause);
}

}  // namespace

void note_loaded() { is_news("loaded"); }

void tell(std::string_view message) {
  if (is_news(message)) print_line(message);
}

void tell_left(const Findings& findings, const Names& all) {
  for (const auto& [cause, uses] : findings.left) {
    const bool is_general = cause == kNotStrictCause || cause == kFlushingCause;
    Names news;
    Names affected;
    for (const auto& [name, named] : uses) {
      const Names& kernels = named.empty() ? all : named;
      if (!is_news(fmt::format("{} {} {}", name, cause, is_general ? Names() : kernels))) continue;
      news.insert(name);
      affected.insert(kernels.begin(), kernels.end());
    }
    if (news.empty()) continue;
    print_line(fmt::format("left to the vendor in {}{}: {}", subject_of(affected),
                           is_general ? " and any later" : "",
                           detail_of(fmt::to_string(fmt::join(news, ", ")), cause)));
  }
}

std::string refusal_for(const Settings& settings, Findings& findings) {
  if (settings.allow_vendor) findings.merge({{}, std::exchange(findings.stops, {})});
  if (findings.stops.empty()) return {};
  const auto& [cause, uses] = *findings.stops.begin();
  const auto& [name, kernels] = *uses.begin();
  const std::string line = fmt::format("stopped {}: {}, or give --allow-vendor",
                                       subject_of(kernels), detail_of(name, cause));
  tell(line);
  return "lastbit: " + line;
}

void append_to_report(const Settings& settings, const nlohmann::json& entry) {
  try {
    const std::string line = entry.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    const LockedFile file(settings.report, O_CREAT);
    if (file.size() == 0) file.replace_end("", fmt::format("{}{}", kReportHead, kReportTail));
    const std::size_t size = file.size();
    if (file.read(0, kReportHead.size()) != kReportHead ||
        file.read(size - kReportTail.size(), kReportTail.size()) != kReportTail) {
      fail("it holds something else");
    }
    const bool is_first = size == kReportHead.size() + kReportTail.size();
    file.replace_end(kReportTail, fmt::format("{}\n{}{}", is_first ? "" : ",", line, kReportTail));
  } catch (const Error& error) {
    tell(fmt::format("cannot add to the report '{}': {}", settings.report, error.what()));
  }
}

}  // namespace lastbit::layer
