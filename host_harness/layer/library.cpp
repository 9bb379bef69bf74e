#include "layer/library.hpp"

#include <fmt/format.h>

#include "layer/one_device.hpp"
#include "support/locations.hpp"

namespace lastbit::layer {

const Library& Library::get() {
  // Never destroyed: programs call OpenCL from their own static destructors.
  static const Library& library = *new Library;
  return library;
}

Library::Library() {
  const std::string source = read_file(module_file("lastbit.cl"));
  vocabulary_ = names_after("LBI_USE_", source);
  // The guard is for the headers of clCompileProgram, which are programs too.
  prefix_ = "#if defined(LBI_LAYER) && !defined(LBI_LAYER_READ)\n#define LBI_LAYER_READ\n" +
            source + "\n#ifdef LBI_SELECTED\n";
  for (const std::string& name : vocabulary_) {
    if (name.starts_with("lb_")) continue;  // The vendor has none of those.
    prefix_ +=
        fmt::format("#ifndef LBI_USE_{0}\n#undef {0}\n#define {0} LBI_UNSELECTED\n#endif\n", name);
  }
  const std::string own = read_file(module_file("lastbit-layer.cl"));
  renamed_ = names_after(" LBI_RENAMED(", own);
  prefix_ += fmt::format("#endif\n{}{}#endif\n", own, kOneDeviceMacros);
  std::string hashes = hash_of(prefix_) + hash_of(read_file(own_file()));
  for (std::size_t i = 0; i < modules_.size(); ++i) {
    const std::string_view name = i < kProfiles.size() ? kProfiles.at(i).module : "lastbit-layer";
    modules_.at(i).bytes = read_file(module_file(fmt::format("{}.spv", name)));
    hashes += hash_of(modules_.at(i).bytes);
  }
  fingerprint_ = hash_of(hashes);
}

bool Library::lacked_a_name(std::string_view log) {
  return log.find("LBI_UNSELECTED") != std::string_view::npos ||
         log.find("'lb_") != std::string_view::npos;
}

// Only those have a bfloat16 form.
bool Library::rounds(std::string_view function) const {
  return vocabulary_.contains(fmt::format("lb_{}_bf16", function));
}

const spirv::Library& Library::Module::library() const {
  const std::scoped_lock lock(mutex);
  return parsed ? *parsed : parsed.emplace(bytes);
}

}  // namespace lastbit::layer
