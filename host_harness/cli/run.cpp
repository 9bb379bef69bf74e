// `lastbit run`: sets the layer's variables, and becomes the program.
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "cli/commands.hpp"
#include "layer/trace/format.hpp"
#include "layer/variables.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"
#include "support/locations.hpp"

namespace lastbit::cli {
namespace {

struct RunArguments {
  std::string profile;
  std::string report;
  std::string trace;
  std::string keep;
  char** command = nullptr;  // Ends in a null pointer.
};

// The first in the list is the nearest to the runtime, so other layers see the program's own calls.
void add_layer_to_list(const char* name) {
  const Path own = layer_file();
  std::string list = own;
  if (list.find(':') != std::string::npos) {
    fail("{} cannot hold '{}', which has a colon. Move lastbit.", name, list);
  }
  for (const std::string& other : split(variable(name), ':')) {
    if (!other.empty() && Path(other).filename() != own.filename()) list += ':' + other;
  }
  setenv(name, list.c_str(), 1);
}

// ocl-icd before 2.3, as in Ubuntu 22.04, reads neither list. Where a program would find that
// first, it gets the loader that the packages bring.
void bring_loader_if_needed() {
  const Path brought = module_file("") / "loader";
  if (!std::filesystem::exists(brought)) return;
  const std::string given = variable("LD_LIBRARY_PATH");
  for (const std::string& folder :
       split(given + ":/usr/lib/x86_64-linux-gnu:/usr/lib/aarch64-linux-gnu:/usr/lib64:/usr/lib",
             ':')) {
    const Path loader = Path(folder) / "libOpenCL.so.1";
    if (access(loader.c_str(), R_OK) != 0) continue;
    const std::string code = read_file(loader);
    if (code.find(layer::kLayersVariable) == std::string::npos &&
        code.find(layer::kRuntimesVariable) == std::string::npos) {
      setenv("LD_LIBRARY_PATH", (brought.string() + (given.empty() ? "" : ":") + given).c_str(), 1);
    }
    return;
  }
}

// A file that the layer adds to, and finds through the variable `name`.
void start_file(const char* name, const Path& path, std::string_view start) {
  if (std::filesystem::is_other(path) || path == "-") {
    fail("cannot write '{}': it must be a regular file", path.string());
  }
  write_file(path, start);
  setenv(name, std::filesystem::absolute(path).c_str(), 1);
}

void start_files(const RunArguments& given) {
  using namespace layer;
  if (!given.keep.empty()) {
    trace::launch_named(given.keep);
    setenv(kKeepVariable, given.keep.c_str(), 1);
  }
  if (!given.report.empty()) {
    start_file(kReportVariable, given.report, fmt::format("{}{}", kReportHead, kReportTail));
  }
  if (!given.trace.empty()) start_file(kTraceVariable, given.trace, trace::kHead);
}

// Waits for the program's end, with nothing of the program's open but its standard error.
[[noreturn]] void watch(int program, const char* name, const std::string& told) {
  setsid();
  for (const auto& entry : std::vector(std::filesystem::directory_iterator("/proc/self/fd"), {})) {
    const int descriptor = std::stoi(entry.path().filename());
    if (descriptor != program && descriptor != STDERR_FILENO) close(descriptor);
  }
  pollfd end{.fd = program, .events = POLLIN, .revents = 0};
  while (poll(&end, 1, -1) < 0 && errno == EINTR) {
  }
  std::error_code gone;
  const bool was_loaded = std::filesystem::file_size(told, gone) != 0;
  unlink(told.c_str());
  if (!was_loaded) {
    fmt::print(stderr,
               "lastbit: the layer did not load, so nothing was replaced. Either '{}' reached no "
               "OpenCL platform, or OPENCL_LAYERS was cleared, or its libOpenCL is ocl-icd before "
               "2.3.\n",
               name);
  }
  _exit(0);
}

// A loader that ignores the layer says nothing, and after exec nothing of lastbit is left to
// notice. So a watcher stays behind. It is a grandchild, so that the program has no child that it
// did not start. Returns the file that the layer writes to, or nothing if there is no new one.
std::string leave_watcher(const char* name) {
  if (access(variable(layer::kToldVariable).c_str(), W_OK) == 0) return {};
  // An orphan would come back to process 1 as its child, and die with it.
  constexpr long kPidfdOpen = 434;  // The call is newer than the headers that we build against.
  const int program = getpid() == 1 ? -1 : static_cast<int>(syscall(kPidfdOpen, getpid(), 0));
  std::error_code ignored;
  std::string told = std::filesystem::absolute(std::filesystem::temp_directory_path(ignored) /
                                               "lastbit-run-XXXXXX");
  const int file = program < 0 || ignored ? -1 : mkostemp(told.data(), O_CLOEXEC);
  if (file < 0) {
    fmt::print(stderr,
               "lastbit: cannot watch whether the layer loads, which needs Linux 5.3, a folder for "
               "temporary files, and not to be process 1. --report shows what it did.\n");
    return {};
  }
  const pid_t child = fork();
  if (child == 0) {
    const pid_t watcher = fork();
    if (watcher == 0) watch(program, name, told);
    _exit(watcher < 0 ? 1 : 0);
  }
  int status = 0;
  if (child > 0) waitpid(child, &status, 0);
  if (child < 0 || status != 0) {
    unlink(told.c_str());
    fail("cannot start a process");
  }
  setenv(layer::kToldVariable, told.c_str(), 1);
  return told;
}

[[noreturn]] void become_program(const RunArguments& given) {
  if (given.command == nullptr || given.command[0] == nullptr) {
    fail("no program to run. Usage: lastbit run [OPTIONS] -- PROGRAM [ARGUMENT...]");
  }
  add_layer_to_list(layer::kLayersVariable);
  // Beside that list, ocl-icd 2.3.5 would skip a single .icd file, which CUDA's loader cannot take.
  if (Path(variable("OCL_ICD_VENDORS")).extension() != ".icd") {
    add_layer_to_list(layer::kRuntimesVariable);
  }
  bring_loader_if_needed();
  if (!given.profile.empty()) setenv(layer::kProfileVariable, given.profile.c_str(), 1);
  start_files(given);
  const std::string told = leave_watcher(given.command[0]);
  execvp(given.command[0], given.command);
  const std::string cause = std::generic_category().message(errno);
  unlink(told.c_str());
  fail("cannot run '{}': {}", given.command[0], cause);
}

}  // namespace

int add_run(CLI::App& app, int argc, char** argv) {
  const auto given = std::make_shared<RunArguments>();
  CLI::App& run = *app.add_subcommand("run", "Run any OpenCL program with lastbit's maths");
  const auto add_switch = [&](const char* flag, const char* name, const char* value,
                              const char* help) {
    run.add_flag_callback(flag, [=] { setenv(name, value, 1); }, help);
  };
  add_switch("--real-device", layer::kHideVendorVariable, "0",
             "Show each device as it is, and not one device for all");
  add_switch("--hide-vendor", layer::kHideVendorVariable, "1",
             "Show one device for all, whatever the environment says");
  run.get_option("--hide-vendor")->excludes("--real-device");
  add_switch("--allow-vendor", layer::kAllowVendorVariable, "1",
             "Run what cannot have lastbit's maths with the vendor's, and do not stop it");
  add_switch("--refuse-binaries", layer::kRefuseBinariesVariable, "1",
             "Refuse a vendor's binary even under --allow-vendor");
  add_switch("--no-strict", layer::kStrictVariable, "0",
             "Leave mad, native_*, division, contraction and fast-math options alone");
  run.add_option("--report", given->report, "Write what was replaced and left, as JSON")
      ->type_name("FILE");
  run.add_option("--trace", given->trace, "Record each launch and transfer, for `lastbit diff`")
      ->type_name("FILE");
  run.add_option("--keep", given->keep, "Save the buffers of a kernel's first or Nth launch too")
      ->type_name("KERNEL[:N]")
      ->needs("--trace");
  add_profile_option(run, given->profile, "How to compute floats, if not as suits each device");
  run.footer(
      "After the options: -- PROGRAM [ARGUMENT...]\n"
      "Example:\n  lastbit run -- python3 simulate.py");
  run.callback([given] { become_program(*given); });

  if (argc < 2 || argv[1] != run.get_name()) return argc;
  for (int i = 2; i < argc; ++i) {
    const std::string word = argv[i];
    if (word == "--" || !word.starts_with('-')) {
      given->command = argv + i + (word == "--" ? 1 : 0);
      return i;
    }
    const CLI::Option* option = run.get_option_no_throw(word);
    if (option != nullptr) i += option->get_items_expected_min();
  }
  return argc;
}

}  // namespace lastbit::cli
