#include "support/locations.hpp"

#include <dlfcn.h>
#include <link.h>

#include <cstdlib>

#include "support/fail.hpp"
#include "support/lines.hpp"

namespace lastbit {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

Path file_holding(const void* address) {
  Dl_info ignored{};
  link_map* image = nullptr;
  dladdr1(address, &ignored, reinterpret_cast<void**>(&image), RTLD_DL_LINKMAP);
  return std::filesystem::canonical(image == nullptr || *image->l_name == '\0' ? "/proc/self/exe"
                                                                               : image->l_name);
}

Path own_file() { return file_holding(reinterpret_cast<const void*>(&own_file)); }

namespace {

bool has_file(const Path& folder, std::string_view name) {
  std::error_code unreadable;
  return !folder.empty() && std::filesystem::exists(folder / name, unreadable);
}

Path module_folder() {
  if (const char* chosen = std::getenv("LASTBIT_MODULE_DIR")) return chosen;
  const Path folder = own_file().parent_path();
  for (const Path& installed : {folder / "lastbit", folder / LASTBIT_LIB_FROM_BIN / "lastbit"}) {
    if (std::filesystem::is_directory(installed)) return installed.lexically_normal();
  }
  return folder.parent_path() / "spirv";
}

}  // namespace

Path module_file(std::string_view name) {
  Path path = module_folder() / name;
  if (!std::filesystem::exists(path)) {
    fail("'{}' is missing: rebuild or reinstall lastbit", path.string());
  }
  return path;
}

Path layer_file() {
  const Path folder = own_file().parent_path();
  for (const char* libraries : {LASTBIT_LIB_FROM_BIN, "../lib"}) {
    const Path path = folder / libraries / "liblastbit_layer.so";
    if (std::filesystem::exists(path)) return path.lexically_normal();
  }
  fail("liblastbit_layer.so is missing: rebuild or reinstall lastbit");
}

int built_llvm_version() { return LASTBIT_LLVM_VERSION; }

std::string llvm_tool(std::string_view name, int version) {
  std::string versioned = fmt::format("{}-{}", name, version);
  const Path folder = LASTBIT_TOOL_FOLDER;
  if (has_file(folder, versioned)) return folder / versioned;
  if (version == built_llvm_version() && has_file(folder, name)) return folder / name;
  return name.starts_with("spirv-") ? std::string(name) : versioned;
}

bool has_llvm_tool(std::string_view name, int version) {
  const std::string tool = llvm_tool(name, version);
  const auto holds_it = [&](const Path& folder) { return has_file(folder, tool); };
  return Path(tool).is_absolute() || std::ranges::any_of(split(variable("PATH"), ':'), holds_it);
}

}  // namespace lastbit
