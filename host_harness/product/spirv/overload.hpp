// An overload of a builtin, such as sincos(float4, global float4*), made from the library's
// symbols.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "spirv/builtins.hpp"
#include "spirv/library.hpp"

namespace lastbit::spirv {

struct Overload {
  Builtin builtin;
  std::vector<Id> signature;  // In the user's module: the result's type, then the arguments'.
  Id symbol = 0;              // In the library; mad needs none.
  Word group = 0;             // The lanes that it takes through pointers; 0 if it takes values.
};

// Chooses among the library's exports: lb_NAME_TYPE for each lane, lbi_xN_lb_NAME_TYPE for a group
// of lanes, and lb_NAMEN_TYPE for a geometric function. Nothing if none has types that fit.
std::optional<Overload> find_overload(const Library& library, const Module& module,
                                      const Builtin& builtin, const std::vector<Id>& signature,
                                      bool masks_branches);

// Writes it as the function `id`. `ids` maps the library's ids to those in `out`.
void define_overload(const Library& library, const Module& module, const Overload& overload, Id id,
                     const std::unordered_map<Id, Id>& ids, bool inlined, Builder& out);

}  // namespace lastbit::spirv
