#include "support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "support/fail.hpp"
#include "support/files.hpp"
#include "support/lines.hpp"

namespace lastbit {
namespace {

constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};

// Readable from an interrupt on, until the process has ended. Negative outside a program of ours.
int interrupts = -1;

bool is_interrupted(int milliseconds_to_wait) {
  pollfd watched{.fd = interrupts, .events = POLLIN, .revents = 0};
  return poll(&watched, 1, milliseconds_to_wait) > 0;
}

}  // namespace

ProcessResult run_process(const std::vector<std::string>& command) {
  const TemporaryFolder folder;
  const Path out = folder / "out";
  const Path err = folder / "err";
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY | O_CREAT, 0600);
  // The child must not inherit the signals that clean_up_on_interrupt blocks.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    fail("cannot run {}: {}. Install it, or put it on PATH.", command[0],
         std::generic_category().message(error));
  }

  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) fail("lost {}: {}", command[0], std::generic_category().message(errno));
  }
  // Ctrl-C ends the child too, which is then no failure to report.
  while (is_interrupted(0)) pause();
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = read_file(out),
          .err = read_file(err)};
}

std::string run_tool(const std::vector<std::string>& command, const std::string& what) {
  ProcessResult result = run_process(command);
  if (result.status != 0) fail("{}:\n{}", what, result.err.empty() ? result.out : result.err);
  return std::move(result.out);
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("+,-./:=@_%").find(static_cast<char>(c)) != std::string_view::npos;
  };
  std::string word(text);
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  replace_all(word, "'", R"('\'')");
  return fmt::format("'{}'", word);
}

void clean_up_on_interrupt() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : kSignals) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&signals, number);  // As under nohup.
  }
  // A handler could not remove a folder safely, and a runtime's LLVM would replace it.
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  interrupts = signalfd(-1, &signals, SFD_CLOEXEC);
  if (interrupts < 0) fail("cannot watch for Ctrl-C: {}", std::generic_category().message(errno));
  std::thread([signals] {
    while (!is_interrupted(-1)) {
    }
    abandon_temporaries();
    for (const int number : kSignals) {
      if (sigismember(&signals, number) == 1) static_cast<void>(std::signal(number, SIG_DFL));
    }
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);  // The signal is still pending.
  }).detach();
}

}  // namespace lastbit
