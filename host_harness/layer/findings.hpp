// What the layer did to a program, and how that travels with the program's binary.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "layer/names.hpp"

namespace lastbit::layer {

// Something that is not lastbit's, with the kernels that it affects. If none is named, all may be.
using Uses = std::map<std::string, Names>;

struct Findings {
  Names replaced;
  // By cause: a sentence, which ends with the remedy.
  std::map<std::string, Uses> left;
  // The same, for what stops the program unless the user allows the vendor's maths.
  std::map<std::string, Uses> stops = {};
  Names sources = {};  // The hash of each source or SPIR-V module that went into it.
  // For a trace: the name and type of each kernel's parameters, which a runtime's binary loses.
  using Parameters = std::vector<std::pair<std::string, std::string>>;
  std::map<std::string, Parameters> parameters = {};

  void leave(std::string_view name, std::string_view cause, const Names& kernels = {}) {
    left[std::string(cause)][std::string(name)].insert(kernels.begin(), kernels.end());
  }
  void stop(std::string_view name, std::string_view cause, const Names& kernels = {}) {
    stops[std::string(cause)][std::string(name)].insert(kernels.begin(), kernels.end());
  }
  void merge(const Findings& other);
};

constexpr std::string_view kWholeProgram = "a whole program";

// Those causes that hold for every program of a run, and so are told only once.
constexpr std::string_view kNotStrictCause = "the strict switch is off; leave out --no-strict";
constexpr std::string_view kFlushingCause =
    "the device may flush them to zero; keep values above 2^-126, or choose another device";

// What goes in front of a binary that the layer hands out. No runtime takes the two together, so a
// plain run never gets lastbit's maths; and the layer knows its own binaries from the vendor's.
std::string seal(std::string_view fingerprint, const Findings& findings);

struct Unsealed {
  std::string fingerprint;  // Empty if the seal is damaged.
  Findings findings;
  std::string_view binary;
};

// None if there is no seal.
std::optional<Unsealed> unseal(std::string_view bytes);

}  // namespace lastbit::layer
