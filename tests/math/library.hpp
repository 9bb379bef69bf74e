#pragma once

#include <map>
#include <memory>

#include "subject/evaluator.hpp"
#include "support/support.hpp"

namespace lastbit::testing {

// Every target of one module, built once for all the tests.
struct Library {
  Implementation implementation;
  std::vector<Target> targets;
  std::unique_ptr<Evaluator> evaluator;
};

inline Library build_library(Profile profile) {
  Library library{.implementation = {.profile = profile}, .targets = {}, .evaluator = {}};
  for (const Function& function : all_functions()) {
    for (const Format& format : kFormats) {
      if (profile == Profile::nofp64 && format == kF64) continue;
      for (const Target& target : targets_of(function, format)) library.targets.push_back(target);
    }
  }
  library.evaluator =
      std::make_unique<Evaluator>(test_device(), library.implementation, library.targets);
  return library;
}

// The modules that the device can run.
inline const std::vector<Library>& libraries() {
  static const std::vector<Library>& all = *[] {
    auto* built = new std::vector<Library>;
    if (has_double(test_device().handle)) built->push_back(build_library(Profile::default_));
    built->push_back(build_library(Profile::nofp64));
    return built;
  }();
  return all;
}

}  // namespace lastbit::testing
