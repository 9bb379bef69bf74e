// To see memory just before and after a command, the trace waits for the command's turn and then
// for its end. But a command may be held up by something that the program has yet to do, and to
// wait for that would never end. Such a command goes ahead with its memory unread.
#pragma once

#include <functional>
#include <memory>

#include "layer/trace/memory.hpp"

namespace lastbit::layer::trace {

// From one call to the other, `cause` may hold up commands.
void begin_hold_up(const void* cause);
void end_hold_up(const void* cause);

// Nothing of the program's holds this one up. Null where the thread must not wait at all.
using Queue = std::unique_ptr<_cl_command_queue, decltype(Calls::clReleaseCommandQueue)>;
Queue own_queue(const Layer& layer, cl_context context, cl_device_id device);

// The arguments that every clEnqueue... call has.
struct Order {
  cl_command_queue queue;
  cl_uint wait_count;
  const cl_event* waits;
  cl_event* event;
};

class Command {
 public:
  // Waits for the command's turn.
  Command(const Layer& layer, const Order& order);

  // Makes the call, which is given a place for its event, and waits for the command's end.
  cl_int run(const std::function<cl_int(cl_event*)>& enqueue);

  // The digest of the region, or null if it cannot be read. `keep` saves it beside the trace too.
  [[nodiscard]] Json contents(const Region& region, bool keep = false) const;

  [[nodiscard]] cl_device_id device() const { return device_; }

 private:
  bool read(const Region& region, const std::function<void(std::string_view)>& take) const;

  const Layer& layer_;
  Order order_;
  cl_device_id device_;
  Queue reader_;  // Null once the command is held up.
};

}  // namespace lastbit::layer::trace
