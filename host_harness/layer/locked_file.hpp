#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>

#include "support/fail.hpp"

namespace lastbit::layer {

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

}  // namespace lastbit::layer
