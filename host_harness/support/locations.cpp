#include "support/locations.hpp"

#include <dlfcn.h>

#include <cstdlib>

#include "support/fail.hpp"

namespace lastbit {
namespace {

Path module_folder() {
  if (const char* chosen = std::getenv("LASTBIT_MODULE_DIR")) return chosen;
  Dl_info library{};
  dladdr(reinterpret_cast<void*>(&module_folder), &library);
  const Path folder = std::filesystem::canonical(library.dli_fname).parent_path();
  const Path installed = folder / "lastbit";
  return std::filesystem::is_directory(installed) ? installed : folder.parent_path() / "spirv";
}

}  // namespace

Path module_file(std::string_view name) {
  Path path = module_folder() / name;
  if (!std::filesystem::exists(path)) {
    fail("'{}' is missing: rebuild or reinstall lastbit", path.string());
  }
  return path;
}

int built_llvm_version() { return LASTBIT_LLVM_VERSION; }

std::string llvm_tool(std::string_view name, int version) {
  std::string versioned = fmt::format("{}-{}", name, version);
  const Path folder = LASTBIT_TOOL_FOLDER;
  if (std::filesystem::exists(folder / versioned)) return folder / versioned;
  if (version == built_llvm_version() && std::filesystem::exists(folder / name)) {
    return folder / name;
  }
  return name.starts_with("spirv-") ? std::string(name) : versioned;
}

}  // namespace lastbit
