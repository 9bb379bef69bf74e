// The device files, and what they hold. The layer has no list of functions of its own.
#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "layer/names.hpp"
#include "spirv/library.hpp"
#include "support/hash.hpp"
#include "support/profile.hpp"

namespace lastbit::layer {

class Library {
 public:
  // Reads the files, the first time. Fails if one is missing.
  static const Library& get();

  // What goes in front of every source. A program's options come later than its source, so this is
  // all of lastbit.cl, and options cut it down: it is nothing without -DLBI_LAYER, and under
  // -DLBI_SELECTED a name without its -DLBI_USE_name is an error, never the vendor's function.
  [[nodiscard]] const std::string& prefix() const { return prefix_; }

  // Whether a build log shows such an error.
  static bool lacked_a_name(std::string_view log);

  // The names that can be selected.
  [[nodiscard]] const Names& vocabulary() const { return vocabulary_; }

  // Whether it is one of the correctly rounded functions.
  [[nodiscard]] bool rounds(std::string_view function) const;

  // The functions on images and groups that lastbit-layer.cl has.
  [[nodiscard]] const Names& renamed() const { return renamed_; }

  // Each is taken apart when it is first needed.
  [[nodiscard]] const spirv::Library& module(Profile profile) const {
    return modules_.at(static_cast<std::size_t>(profile)).library();
  }
  [[nodiscard]] const spirv::Library& layers_module() const { return modules_.back().library(); }

  // Of the device files and the layer's own.
  [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

 private:
  struct Module {
    std::string bytes;
    mutable std::mutex mutex;
    mutable std::optional<spirv::Library> parsed;

    const spirv::Library& library() const;
  };

  Library();

  std::array<Module, kProfiles.size() + 1> modules_;
  Names renamed_;
  Names vocabulary_;
  std::string prefix_;
  std::string fingerprint_;
};

}  // namespace lastbit::layer
