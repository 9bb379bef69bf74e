#pragma once

#include <stdexcept>

namespace lastbit {

// Bad usage or a broken environment. The message names the cause; the program exits 2.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace lastbit
