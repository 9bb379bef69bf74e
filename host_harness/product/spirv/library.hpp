// One of the shipped modules, read once and taken apart on demand.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "spirv/builder.hpp"

namespace lastbit::spirv {

// It never changes, so threads may share one. It keeps no pointer in memory, and so serves 32-bit
// modules as well as 64-bit ones.
class Library {
 public:
  explicit Library(std::string_view bytes) : module_(bytes), graph_(module_.graph()) {}

  [[nodiscard]] const Module& module() const { return module_; }
  // The id of an exported function; 0 if there is none of that name.
  [[nodiscard]] Id find(std::string_view symbol) const;

  // A module of these functions and what they use. The shipped ones ask not to be inlined, as
  // <lastbit/config.h> explains; `inlined` turns that round.
  [[nodiscard]] std::string part(const std::vector<Id>& functions, bool inlined) const;

  // Adds the same to another module, which exports them only if it `stands_alone`. Returns each
  // id's new value.
  std::unordered_map<Id, Id> copy_to(Builder& out, const std::vector<Id>& functions, bool inlined,
                                     bool stands_alone = false) const;

 private:
  Module module_;
  Graph graph_;
};

// An OpName that hides a function from runtimes. With no name at all, it would crash llvmpipe.
Instruction renamed(const std::string& prefix, const Instruction& name);

}  // namespace lastbit::spirv
