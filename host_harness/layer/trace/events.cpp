#include "layer/trace/events.hpp"

#include <atomic>

#include "layer/locked_file.hpp"
#include "layer/report.hpp"
#include "support/locked.hpp"

namespace lastbit::layer::trace {
namespace {

// What a process that was killed in the middle of a line left of it.
std::string torn_end(const LockedFile& file) {
  std::size_t start = file.size();
  while (start > 0 && file.read(start - 1, 1) != "\n") --start;
  return file.read(start, file.size() - start);
}

// The system gives a finished thread's ID to another.
std::uint64_t thread_number() {
  static std::atomic<std::uint64_t> threads;
  thread_local const std::uint64_t number = ++threads;
  return number;
}

}  // namespace

void record(const Layer& layer, std::string_view event, const Json& fields) {
  // A trace that ends early is still true. One with a gap is not.
  struct Ended : Names {};
  const std::string& path = layer.settings.trace.file;
  if (Locked<Ended>()->contains(path)) return;
  Json line{{"event", event}, {"process", getpid()}, {"thread", thread_number()}};
  line.update(fields);
  const std::string text = to_text(line) + '\n';
  try {
    const LockedFile file(path, O_CREAT);
    if (file.size() == 0) file.replace_end("", kHead);
    if (file.read(0, kHead.size()) != kHead) fail("it holds something else");
    const std::string torn = torn_end(file);
    file.replace_end(torn, torn.size() < text.size() ? text : std::string(torn.size(), ' ') + text);
  } catch (const Error& error) {
    Locked<Ended>()->insert(path);
    tell(fmt::format("cannot add to the trace '{}', which ends here: {}", path, error.what()));
  }
}

std::string label_of(const Layer& layer, cl_device_id device) {
  auto* platform = ask_one<cl_platform_id>(layer.next.clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
  return fmt::format("{}: {}",
                     trim(ask_text(layer.next.clGetPlatformInfo, platform, CL_PLATFORM_NAME)),
                     trim(ask_text(layer.next.clGetDeviceInfo, device, CL_DEVICE_NAME)));
}

}  // namespace lastbit::layer::trace
