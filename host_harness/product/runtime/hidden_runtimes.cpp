#include "runtime/hidden_runtimes.hpp"

#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "lastbit/opencl.hpp"
#include "support/locations.hpp"
#include "support/stored.hpp"

namespace lastbit {

std::vector<Path> hidden_runtimes() {
  if (!variable("OCL_ICD_VENDORS").empty() || !variable("OPENCL_VENDOR_PATH").empty()) return {};
  Dl_info loader{};
  std::error_code ignored;
  if (dladdr(dlsym(RTLD_DEFAULT, "clGetPlatformIDs"), &loader) == 0 ||
      !std::filesystem::exists(Path(loader.dli_fname).parent_path() / "../conda-meta", ignored)) {
    return {};
  }
  std::vector<Path> files;
  for (const auto& entry : std::filesystem::directory_iterator("/etc/OpenCL/vendors", ignored)) {
    if (entry.path().extension() == ".icd") files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

void start_loader_with(const Path& runtime) {
  if (runtime.empty()) return;
  setenv("OCL_ICD_VENDORS", runtime.c_str(), 1);
  cl_uint count = 0;
  clGetPlatformIDs(0, nullptr, &count);
  unsetenv("OCL_ICD_VENDORS");
}

TextRows ask_apart(const Path& runtime, const std::function<TextRows()>& ask) {
  const TemporaryFolder folder;
  const Path reply = folder / "reply";
  const pid_t child = fork();
  if (child == 0) {
    try {
      start_loader_with(runtime);
      write_file(reply, to_text(ask()));
    } catch (const std::exception&) {
      _exit(1);
    }
    _exit(0);
  }
  while (child > 0 && waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
  if (std::filesystem::exists(reply)) return Json::parse(read_file(reply));
  fmt::print(stderr, "lastbit: {} failed to list its devices\n",
             runtime.empty() ? "the bundled runtime" : runtime.string());
  return {};
}

}  // namespace lastbit
