// Lets `lastbit --host` judge a library of another processor. As a program for that processor, this
// answers calls to the library that its argument names. As a shared library for this one, it passes
// each call on to the command in the variable LASTBIT_EMULATED.
#include <dlfcn.h>
#include <lastbit/functions.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <mutex>
#include <vector>

namespace {

using Bits = std::uint64_t;
using Entry = const char*(int result, const Bits* x, const Bits* y, Bits* out, std::size_t count);

// Both arrays of arguments follow it, and the results come back.
struct Call {
  std::array<char, 28> symbol;
  int result;
  std::size_t count;
};

template <typename T>
bool put(int socket, const T* values, std::size_t count) {
  return send(socket, values, count * sizeof(T), MSG_NOSIGNAL) ==
         static_cast<ssize_t>(count * sizeof(T));
}

template <typename T>
bool get(int socket, T* values, std::size_t count) {
  return recv(socket, values, count * sizeof(T), MSG_WAITALL) ==
         static_cast<ssize_t>(count * sizeof(T));
}

// The emulator ends when this process does, and closes the socket.
int start_emulator() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return -1;
  if (fork() == 0) {
    dup2(ends[1], STDIN_FILENO);
    execl("/bin/sh", "sh", "-c", "exec $LASTBIT_EMULATED", nullptr);
    _exit(1);
  }
  close(ends[1]);
  return ends[0];
}

const char* pass_on(const Call& call, const Bits* x, const Bits* y, Bits* out) {
  static std::mutex mutex;
  static const int socket = start_emulator();
  const std::scoped_lock lock(mutex);
  const bool has_answered = put(socket, &call, 1) && put(socket, x, call.count) &&
                            put(socket, y, call.count) && get(socket, out, call.count);
  return has_answered ? nullptr : "the emulator did not answer";
}

}  // namespace

extern "C" const char* lastbit_processor() { return "an emulator"; }
extern "C" const char* lastbit_compiler() { return "another processor's"; }

#define ENTRY(symbol)                                                                \
  extern "C" const char* symbol(int result, const Bits* x, const Bits* y, Bits* out, \
                                std::size_t count) {                                 \
    return pass_on({{#symbol}, result, count}, x, y, out);                           \
  }
#define ENTRIES(name, ...) ENTRY(lastbit_##name##_f32) ENTRY(lastbit_##name##_f64)
LB_FUNCTIONS(ENTRIES)

int main(int argc, char** argv) {
  void* library = argc == 2 ? dlopen(argv[1], RTLD_NOW) : nullptr;
  if (library == nullptr) return 2;
  for (Call call{}; get(STDIN_FILENO, &call, 1);) {
    std::vector<Bits> values(2 * call.count);
    Bits* x = values.data();
    auto* entry = reinterpret_cast<Entry*>(dlsym(library, call.symbol.data()));
    if (!get(STDIN_FILENO, x, values.size()) ||
        entry(call.result, x, x + call.count, x, call.count) != nullptr ||
        !put(STDIN_FILENO, x, call.count)) {
      return 1;
    }
  }
}
