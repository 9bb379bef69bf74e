#include "support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <optional>
#include <set>
#include <system_error>

#include "support/fail.hpp"
#include "support/locked.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

[[noreturn]] void fail_with_errno(std::string_view action, const Path& path) {
  fail("cannot {} '{}': {}", action, path.string(), std::generic_category().message(errno));
}

struct Temporaries : std::set<Path> {};

// `create` returns the path that it made, or is about to.
template <typename Create>
Path add_temporary(Create create) {
  const Locked<Temporaries> temporaries;
  return *temporaries->insert(create()).first;
}

void remove_temporary(const Path& path) {
  const Locked<Temporaries> temporaries;
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
  temporaries->erase(path);
}

bool is_open_as(const Path& path, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         S_ISREG(named.st_mode) && named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

// Opening /dev/stdout or /dev/fd/3 anew would lose the position and the shell's `>>`.
std::optional<int> descriptor_named(const Path& path) {
  if (path == "-") return STDOUT_FILENO;
  constexpr int kMostLinks = 40;
  std::error_code error;
  Path link = std::filesystem::absolute(path, error);
  for (int followed = 0; !error && followed < kMostLinks; ++followed) {
    if (std::filesystem::equivalent(link.parent_path(), "/proc/self/fd", error)) {
      return parse_integer<int>(link.filename().string());
    }
    link = link.parent_path() / std::filesystem::read_symlink(link, error);
  }
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    if (is_open_as(path, descriptor)) return descriptor;
  }
  return {};
}

std::FILE* open_stream(const Path& path) {
  const std::optional<int> descriptor = descriptor_named(path);
  if (!descriptor) return std::fopen(path.c_str(), "wbe");
  static_cast<void>(std::fflush(stdout));
  const int copy = fcntl(*descriptor, F_DUPFD_CLOEXEC, 0);
  return copy < 0 ? nullptr : fdopen(copy, "wb");
}

// Only root may give a file away, so the owner and the group are kept where that is allowed.
bool take_mode_of(const Path& replaced, int descriptor) {
  struct stat old{};
  if (stat(replaced.c_str(), &old) != 0) return true;
  for (const uid_t owner : {old.st_uid, geteuid()}) {
    if (fchown(descriptor, owner, old.st_gid) == 0) break;
  }
  // File systems with no modes, such as FAT, refuse.
  return fchmod(descriptor, old.st_mode & ALLPERMS) == 0 || errno == EPERM || errno == ENOTSUP;
}

}  // namespace

void FileCloser::operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }

File open_for_reading(const Path& path) {
  File file(std::fopen(path.c_str(), "rbe"));
  if (!file) fail_with_errno("read", path);
  if (std::filesystem::is_directory(path)) fail("cannot read '{}': it is a folder", path.string());
  return file;
}

std::string read_file(const Path& path) {
  const File file = open_for_reading(path);
  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  while (std::feof(file.get()) == 0) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (std::ferror(file.get()) != 0) fail_with_errno("read", path);
  }
  return bytes;
}

bool is_standard_output(const Path& path) {
  return !path.empty() && descriptor_named(path) == STDOUT_FILENO;
}

std::FILE* messages_beside(std::initializer_list<Path> outputs) {
  return std::ranges::any_of(outputs, is_standard_output) ? stderr : stdout;
}

bool is_stream(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_other(path, ignored) || descriptor_named(path).has_value();
}

AtomicFile::AtomicFile(const Path& path) : path_(path) {
  if (path.empty()) fail("cannot write '': the file's name is empty");
  if (is_stream(path)) {
    file_.reset(open_stream(path));
  } else {
    std::error_code error;
    path_ = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
    if (error) fail("cannot write '{}': {}", path.string(), error.message());
    if (std::filesystem::is_directory(path_)) {
      fail("cannot write '{}': it is a folder", path.string());
    }
    staging_ = add_temporary([&] {
      return path_.parent_path() / fmt::format(".{:.100}.{}", path_.filename().string(), getpid());
    });
    // A nameless file vanishes even if the process is killed. Network file systems have none.
    const int descriptor =
        open(path_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    is_nameless_ = descriptor >= 0;
    file_.reset(is_nameless_ ? fdopen(descriptor, "wb") : std::fopen(staging_.c_str(), "wbe"));
  }
  if (!file_) fail_with_errno("write", path);
}

AtomicFile::~AtomicFile() {
  if (!staging_.empty()) remove_temporary(staging_);
}

void AtomicFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
    fail_with_errno("write", path_);
  }
}

void AtomicFile::commit() {
  if (std::fflush(file_.get()) != 0) fail_with_errno("write", path_);
  if (staging_.empty()) return;
  const int descriptor = fileno(file_.get());
  const std::string handle = fmt::format("/proc/self/fd/{}", descriptor);
  if (!take_mode_of(path_, descriptor) || fsync(descriptor) != 0 ||
      (is_nameless_ &&
       linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, staging_.c_str(), AT_SYMLINK_FOLLOW) != 0) ||
      std::rename(staging_.c_str(), path_.c_str()) != 0) {
    fail_with_errno("write", path_);
  }
}

void write_file(const Path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

void check_writable(const Path& path) {
  // Opening and closing a pipe would end its reader.
  if (!is_stream(path) || descriptor_named(path)) const AtomicFile probe(path);
}

TemporaryFolder::TemporaryFolder()
    : path_(add_temporary([] {
        std::string name = std::filesystem::temp_directory_path() / "lastbit-XXXXXX";
        if (mkdtemp(name.data()) == nullptr) fail_with_errno("create", name);
        return name;
      })) {}

TemporaryFolder::~TemporaryFolder() { remove_temporary(path_); }

void abandon_temporaries() {
  static const Locked<Temporaries>& for_good = *new Locked<Temporaries>;
  for (const Path& path : *for_good) {
    // Another thread or a tool may still be adding files.
    std::error_code ignored;
    for (int tries = 0; tries < 10; ++tries) std::filesystem::remove_all(path, ignored);
  }
}

}  // namespace lastbit
