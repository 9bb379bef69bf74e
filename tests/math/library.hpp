#pragma once

#include <map>
#include <memory>

#include "subject/device_subject.hpp"
#include "support/support.hpp"

namespace lastbit::testing {

// Every target of one module, built once for all the tests.
struct Library {
  Profile profile;
  std::vector<Target> targets;
  std::unique_ptr<Subject> subject;
};

inline Library build_library(Profile profile) {
  Library library{
      profile,
      {},
      std::make_unique<DeviceSubject>(test_device(), Implementation{.profile = profile})};
  for (const Function& function : all_functions()) {
    for (const Format& format : kFormats) {
      if (profile == Profile::nofp64 && format == kF64) continue;
      for (const Target& target : targets_of(function, format)) library.targets.push_back(target);
    }
  }
  library.subject->prepare(library.targets, {});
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
