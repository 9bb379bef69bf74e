#include "layer/report.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "layer/variables.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"
#include "support/locked.hpp"

namespace lastbit::layer {
namespace {

// A regular file that no other thread or process of the run touches meanwhile.
class LockedFile {
 public:
  LockedFile(const std::string& path, int flags)
      : descriptor_(open(path.c_str(), flags | O_RDWR | O_CLOEXEC | O_NONBLOCK, 0666)) {
    while (is_open() && flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
  }
  ~LockedFile() {
    if (!is_open()) return;
    // Closing is not enough if another thread has forked.
    flock(descriptor_, LOCK_UN);
    close(descriptor_);
  }
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;

  [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }

  [[nodiscard]] std::size_t size() const {
    struct stat status{};
    if (!is_open() || fstat(descriptor_, &status) != 0) fail_with_cause();
    if (!S_ISREG(status.st_mode)) fail("it is not a regular file");
    return status.st_size;
  }

  [[nodiscard]] std::string read(std::size_t at, std::size_t count) const {
    std::string bytes(count, '\0');
    const ssize_t got = pread(descriptor_, bytes.data(), count, static_cast<off_t>(at));
    if (got < 0) fail_with_cause();
    bytes.resize(got);
    return bytes;
  }

  // Puts `bytes` in place of the file's last part, `end`. On failure the file is as it was.
  void replace_end(std::string_view end, std::string_view bytes) const {
    const auto at = static_cast<off_t>(size() - end.size());
    if (write(at, bytes)) return;
    const int cause = errno;
    if (ftruncate(descriptor_, at) == 0) static_cast<void>(write(at, end));
    errno = cause;
    fail_with_cause();
  }

 private:
  [[noreturn]] static void fail_with_cause() { fail("{}", std::generic_category().message(errno)); }

  [[nodiscard]] bool write(off_t at, std::string_view bytes) const {
    errno = ENOSPC;  // What a short write means.
    return pwrite(descriptor_, bytes.data(), bytes.size(), at) == std::ssize(bytes);
  }

  int descriptor_;
};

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
