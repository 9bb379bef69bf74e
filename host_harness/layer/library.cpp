#include "layer/library.hpp"

#include <fmt/format.h>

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
  prefix_ += "#endif\n#endif\n";
  std::string hashes = hash_of(source) + hash_of(read_file(own_file()));
  for (std::size_t i = 0; i < modules_.size(); ++i) {
    modules_.at(i).bytes = read_file(module_file(fmt::format("{}.spv", kProfiles.at(i).module)));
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

const spirv::Library& Library::module(Profile profile) const {
  const Module& chosen = modules_.at(static_cast<std::size_t>(profile));
  const std::scoped_lock lock(chosen.mutex);
  return chosen.parsed ? *chosen.parsed : chosen.parsed.emplace(chosen.bytes);
}

}  // namespace lastbit::layer
