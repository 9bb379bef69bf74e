// For C++ on the host. <lastbit/math.hpp> holds a copy.
#if !defined(LASTBIT_FLOAT_MODE_H) && !defined(LBI_NO_HOST_HEADERS)
#define LASTBIT_FLOAT_MODE_H

#include <cfenv>

namespace lastbit {

namespace detail {
// In a file that makes no guard, the compiler sees that this stays false.
[[maybe_unused]] static thread_local bool has_had_guard = false;
}  // namespace detail

// While one lives, its thread rounds to nearest, keeps subnormals and traps nothing. Then the mode
// and the exception flags are as they were before.
class DefaultFloatMode {
 public:
  [[nodiscard, gnu::always_inline]] DefaultFloatMode() {
    detail::has_had_guard = true;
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
