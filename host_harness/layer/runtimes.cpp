#include "layer/runtimes.hpp"

#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstring>

#include "layer/layer.hpp"
#include "layer/variables.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"
#include "support/text.hpp"

namespace lastbit::layer {
namespace {

// How cl_khr_icd lays out every object. From its version 2, where the table starts with this tag,
// new loaders use a table of their own making.
struct Object {
  cl_icd_dispatch* calls;
  cl_icd_dispatch* loaders_calls;
};
constexpr std::uintptr_t kSecondVersionTag = 0x4F50454E434C3331;

std::size_t bytes_for(std::string_view version) {
  if (version < "OpenCL 1.2") return offsetof(cl_icd_dispatch, clCreateSubDevices);
  if (version < "OpenCL 2.0") return offsetof(cl_icd_dispatch, clCreateCommandQueueWithProperties);
  if (version < "OpenCL 2.1") return offsetof(cl_icd_dispatch, clCloneKernel);
  if (version < "OpenCL 3.0") return offsetof(cl_icd_dispatch, clSetProgramReleaseCallback);
  return offsetof(cl_icd_dispatch, clSetContextDestructorCallback);
}

// As Khronos' loader finds them, from which CUDA's is built.
std::vector<std::string> runtime_files() {
  std::vector<std::string> files;
  for (const std::string& file : split(variable(kRuntimesVariable), ':')) {
    if (Path(file).filename() != own_file().filename()) files.push_back(file);
  }
  const std::string folder = variable("OCL_ICD_VENDORS");
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(
           folder.empty() ? "/etc/OpenCL/vendors" : folder, ignored)) {
    if (entry.path().extension() == ".icd" && access(entry.path().c_str(), R_OK) == 0) {
      files.emplace_back(trim(read_file(entry.path())));
    }
  }
  return files;
}

}  // namespace

cl_icd_dispatch RuntimeTable::copy() const {
  cl_icd_dispatch all{};
  std::memcpy(&all, calls, bytes);
  return all;
}

void RuntimeTable::overwrite(const cl_icd_dispatch& hooks) const {
  const std::size_t before = reinterpret_cast<std::uintptr_t>(calls) % sysconf(_SC_PAGESIZE);
  if (mprotect(reinterpret_cast<char*>(calls) - before, before + bytes, PROT_READ | PROT_WRITE) !=
      0) {
    fail("the runtime's table of calls cannot be changed");
  }
  const auto* ours = reinterpret_cast<void* const*>(&hooks);
  auto* theirs = reinterpret_cast<void**>(calls);
  // The first entry is for loaders alone, and may be the tag.
  for (std::size_t i = 1; i < bytes / sizeof(void*); ++i) {
    if (ours[i] != nullptr && theirs[i] != nullptr) theirs[i] = ours[i];
  }
}

std::vector<RuntimeTable> tables_of(decltype(&clGetPlatformIDs) list_platforms) {
  cl_uint count = 0;
  if (list_platforms(0, nullptr, &count) != CL_SUCCESS) return {};
  std::vector<cl_platform_id> platforms(count);
  if (list_platforms(count, platforms.data(), nullptr) != CL_SUCCESS) return {};
  std::vector<RuntimeTable> tables;
  for (cl_platform_id platform : platforms) {
    const auto* object = reinterpret_cast<const Object*>(platform);
    const bool has_two =
        reinterpret_cast<std::uintptr_t>(object->calls->clGetPlatformIDs) == kSecondVersionTag &&
        object->loaders_calls != nullptr;
    const cl_icd_dispatch& calls = has_two ? *object->loaders_calls : *object->calls;
    const std::size_t bytes =
        bytes_for(ask_text(calls.clGetPlatformInfo, platform, CL_PLATFORM_VERSION));
    tables.push_back({object->calls, bytes});
    if (has_two) tables.push_back({object->loaders_calls, bytes});
  }
  return tables;
}

bool knows_layers(const void* loader) {
  return holds_any(read_file(file_holding(loader)), {kLayersVariable});
}

std::vector<RuntimeTable> tables_for_plain_loader() {
  std::vector<RuntimeTable> tables;
  for (const std::string& file : runtime_files()) {
    void* runtime = file.empty() ? nullptr : dlopen(file.c_str(), RTLD_NOW);
    if (runtime == nullptr) continue;
    const auto find =
        reinterpret_cast<void* (*)(const char*)>(dlsym(runtime, "clGetExtensionFunctionAddress"));
    void* list = find == nullptr ? nullptr : find("clIcdGetPlatformIDsKHR");
    if (list == nullptr) continue;
    for (const RuntimeTable& table :
         tables_of(reinterpret_cast<decltype(&clGetPlatformIDs)>(list))) {
      tables.push_back(table);
    }
  }
  return tables;
}

}  // namespace lastbit::layer
