#pragma once

#include <mutex>

namespace lastbit {

// The process's one T, which no other thread reaches while this lives. It is never destroyed:
// programs call OpenCL from their own static destructors, and a signal may come during an exit.
template <typename T>
class Locked {
 public:
  T& operator*() const { return shared().value; }
  T* operator->() const { return &shared().value; }

 private:
  struct Shared {
    std::mutex mutex;
    T value;
  };

  static Shared& shared() {
    static Shared& one = *new Shared;
    return one;
  }

  std::scoped_lock<std::mutex> lock_{shared().mutex};
};

}  // namespace lastbit
