#include "layer/library.hpp"

#include <fmt/format.h>

#include "support/locations.hpp"

namespace lastbit::layer {

const Library& Library::get() {
  // Never destroyed: programs call OpenCL from their own static destructors.
  static const Library& library = *new Library;
  return library;
}

Library::Profile::Profile(std::string_view file) : module(read_file(module_file(file))) {}

Library::Library() : default_("lastbit.spv"), nofp64_("lastbit-mixed.spv") {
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
  fingerprint_ = hash_of(hash_of(source) + hash_of(default_.module) + hash_of(nofp64_.module) +
                         hash_of(read_file(own_file())));
}

bool Library::lacked_a_name(std::string_view log) {
  return log.find("LBI_UNSELECTED") != std::string_view::npos ||
         log.find("'lb_") != std::string_view::npos;
}

// Only those have a bfloat16 form.
bool Library::rounds(std::string_view function) const {
  return vocabulary_.contains(fmt::format("lb_{}_bf16", function));
}

const spirv::Library& Library::module(bool nofp64) const {
  const Profile& chosen = nofp64 ? nofp64_ : default_;
  const std::scoped_lock lock(chosen.mutex);
  return chosen.parsed ? *chosen.parsed : chosen.parsed.emplace(chosen.module);
}

}  // namespace lastbit::layer
