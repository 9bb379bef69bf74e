#include <dlfcn.h>

#include "subject/subject.hpp"
#include "support/fail.hpp"
#include "support/hash.hpp"

namespace lastbit {
namespace {

class HostLibrary : public Subject {
 public:
  explicit HostLibrary(const Path& file)
      : handle_(dlopen(std::filesystem::absolute(file).c_str(), RTLD_NOW), dlclose) {
    if (!handle_) fail("cannot load '{}': {}", file.string(), dlerror());
    const auto text_of = [&](const char* name) {
      void* symbol = dlsym(handle_.get(), name);
      if (symbol == nullptr) fail("'{}' does not define {}", file.string(), name);
      return reinterpret_cast<const char* (*)()>(symbol)();
    };
    identity_ = {.label = file.filename(),
                 .route = file.filename().string() + ": a shared library",
                 .build_options = "",
                 .device = text_of("lastbit_processor"),
                 .platform = std::string(Identity::kNoPlatform),
                 .driver = text_of("lastbit_compiler"),
                 .module_path = file};
  }

  [[nodiscard]] std::string fingerprint() const override {
    return hash_of(read_file(identity_.module_path));
  }

  [[nodiscard]] std::string why_it_lacks(const Target& target) const override {
    return entry_for(target) != nullptr ? "" : "the library does not have it";
  }

  [[nodiscard]] Evaluator evaluator(const Target& target) const override {
    return [this, target](int /*width*/, auto x, auto y, auto results) {
      const Bits* second = y.empty() ? x.data() : y.data();
      const char* error =
          entry_for(target)(target.result, x.data(), second, results.data(), x.size());
      if (error != nullptr)
        fail("'{}' failed on {}: {}", identity_.module_path, target.label(), error);
    };
  }

 private:
  using Entry = const char* (*)(int, const Bits*, const Bits*, Bits*, std::size_t);

  [[nodiscard]] Entry entry_for(const Target& target) const {
    const std::string name =
        fmt::format("lastbit_{}_{}", target.function->name, target.format.name);
    return reinterpret_cast<Entry>(dlsym(handle_.get(), name.c_str()));
  }

  std::unique_ptr<void, int (*)(void*)> handle_;
};

}  // namespace

std::unique_ptr<Subject> open_host_library(const Path& file) {
  return std::make_unique<HostLibrary>(file);
}

}  // namespace lastbit
