// For C++ on the host. <lastbit/math.hpp> holds a copy.
#ifndef LASTBIT_FLOAT_MODE_H
#define LASTBIT_FLOAT_MODE_H

#include <cfenv>

namespace lastbit {

// While one lives, its thread rounds to nearest, keeps subnormals and traps nothing. Then the mode
// and the exception flags are as they were before.
class DefaultFloatMode {
 public:
  [[nodiscard]] DefaultFloatMode() {
    std::fegetenv(&found_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatMode() { std::fesetenv(&found_); }
  DefaultFloatMode(const DefaultFloatMode&) = delete;
  DefaultFloatMode& operator=(const DefaultFloatMode&) = delete;

 private:
  std::fenv_t found_{};
};

}  // namespace lastbit

#endif
