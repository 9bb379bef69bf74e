#include "layer/trace/command.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <set>
#include <span>
#include <thread>

#include "layer/report.hpp"
#include "layer/trace/digest.hpp"
#include "support/locked.hpp"

namespace lastbit::layer::trace {
namespace {

using namespace std::chrono_literals;

// How long to wait for a command that may be held up, though it is not known to be.
constexpr std::chrono::seconds kPatience = 10s;

struct HoldUps : std::set<const void*> {};
// For each queue, the last event that was waited for in vain, which is retained.
struct Stalls : std::map<cl_command_queue, cl_event> {};

// A runtime's thread, for which commands may be waiting.
thread_local bool is_in_callback = false;

cl_int status_of(const Layer& layer, cl_event event) {
  return ask_one<cl_int>(layer.next.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS);
}

bool is_stalled(const Layer& layer, cl_command_queue queue) {
  const Locked<Stalls> stalls;
  std::erase_if(*stalls, [&](const auto& stall) {
    const bool is_over = status_of(layer, stall.second) <= CL_COMPLETE;
    if (is_over) layer.next.clReleaseEvent(stall.second);
    return is_over;
  });
  return stalls->contains(queue);
}

bool ends_well(const Layer& layer, cl_command_queue queue, cl_event event, bool is_held) {
  const std::chrono::seconds patience = is_stalled(layer, queue) || is_held ? 0s : kPatience;
  layer.next.clFlush(queue);
  const auto limit = std::chrono::steady_clock::now() + patience;
  while (!Locked<HoldUps>()->empty() && status_of(layer, event) > CL_COMPLETE) {
    if (std::chrono::steady_clock::now() >= limit) {
      layer.next.clRetainEvent(event);
      cl_event earlier = std::exchange((*Locked<Stalls>())[queue], event);
      if (earlier != nullptr) layer.next.clReleaseEvent(earlier);
      return false;
    }
    std::this_thread::sleep_for(50us);
  }
  return layer.next.clWaitForEvents(1, &event) == CL_SUCCESS;
}

bool gets_turn(const Layer& layer, const Order& order) {
  cl_event turn = nullptr;
  if (layer.next.clEnqueueMarkerWithWaitList(order.queue, order.wait_count, order.waits, &turn) !=
      CL_SUCCESS) {
    return false;
  }
  const bool is_held =
      std::ranges::any_of(std::span(order.waits, order.wait_count), [&](cl_event event) {
        if (Locked<HoldUps>()->contains(event)) return true;
        return status_of(layer, event) > CL_COMPLETE &&
               is_stalled(layer, ask_one<cl_command_queue>(layer.next.clGetEventInfo, event,
                                                           CL_EVENT_COMMAND_QUEUE));
      });
  const bool has_come = ends_well(layer, order.queue, turn, is_held);
  layer.next.clReleaseEvent(turn);
  return has_come;
}

struct Callback {
  void(CL_CALLBACK* notify)(cl_event, cl_int, void*);
  void* data;
  cl_event event = nullptr;
  cl_int status = CL_COMPLETE;
};

void CL_CALLBACK run_callback(cl_event event, cl_int status, void* data) {
  const std::unique_ptr<Callback> callback(static_cast<Callback*>(data));
  callback->event = event;
  callback->status = status;
  const bool was_in_one = std::exchange(is_in_callback, true);
  call_back(
      [](cl_program, void* own) {
        const Callback& given = *static_cast<Callback*>(own);
        given.notify(given.event, given.status, given.data);
      },
      nullptr, callback.get());
  is_in_callback = was_in_one;
}

}  // namespace

void begin_hold_up(const void* cause) { Locked<HoldUps>()->insert(cause); }
void end_hold_up(const void* cause) { Locked<HoldUps>()->erase(cause); }

Queue own_queue(const Layer& layer, cl_context context, cl_device_id device) {
  return {is_in_callback ? nullptr : layer.next.clCreateCommandQueue(context, device, 0, nullptr),
          layer.next.clReleaseCommandQueue};
}

Command::Command(const Layer& layer, const Order& order)
    : layer_(layer),
      order_(order),
      device_(
          ask_one<cl_device_id>(layer.next.clGetCommandQueueInfo, order.queue, CL_QUEUE_DEVICE)),
      reader_(own_queue(
          layer,
          ask_one<cl_context>(layer.next.clGetCommandQueueInfo, order.queue, CL_QUEUE_CONTEXT),
          device_)) {
  if (reader_ && !gets_turn(layer, order)) reader_.reset();
}

cl_int Command::run(const std::function<cl_int(cl_event*)>& enqueue) {
  cl_event own = nullptr;
  cl_event* event = order_.event == nullptr ? &own : order_.event;
  const cl_int status = enqueue(event);
  if (status != CL_SUCCESS) return status;
  if (reader_ && !ends_well(layer_, order_.queue, *event, false)) reader_.reset();
  if (own != nullptr) layer_.next.clReleaseEvent(own);
  return status;
}

Json Command::contents(const Region& region, bool keep) const {
  // A part that starts within an element cannot be read as such elements.
  const std::optional<Element> element = element_named(region.memory.type);
  const bool is_aligned =
      element && region.origin[0] * region.memory.pixel_bytes % element->stride() == 0;
  Digest digest(is_aligned ? region.memory.type : "");
  if (!reader_ || !read(region, [&](std::string_view bytes) { digest.add(bytes); })) return {};
  std::string text = digest.text();
  if (!keep) return text;
  try {
    const Path path = kept_file(layer_.settings.trace.file, text.substr(0, text.find('/')));
    std::error_code ignored;
    std::filesystem::create_directory(path.parent_path(), ignored);
    AtomicFile file(path);
    if (read(region, [&](std::string_view bytes) { file.write(bytes); })) file.commit();
  } catch (const Error& error) {
    tell(fmt::format("a launch's buffer is not kept: {}", error.what()));
  }
  return text;
}

// In pieces: whole slices of a box, or else rows, or else parts of one row.
bool Command::read(const Region& region, const std::function<void(std::string_view)>& take) const {
  constexpr size_t kPieceBytes = 1 << 22;
  const Memory& memory = region.memory;
  if (region.bytes() == 0) return true;
  size_t axis = 2;
  while (axis > 0 && region.extent.at(axis) == 1) --axis;
  const size_t length = region.extent.at(axis);
  const size_t unit = region.bytes() / length;
  const size_t step = std::clamp<size_t>(kPieceBytes / unit, 1, length);
  std::vector<char> bytes(step * unit);
  // A rectangle's default pitches follow from its extent, which a piece does not have.
  const size_t row_pitch = region.row_pitch != 0 ? region.row_pitch : region.extent[0];
  const size_t slice_pitch =
      region.slice_pitch != 0 ? region.slice_pitch : row_pitch * region.extent[1];
  const Calls& cl = layer_.next;
  auto* handle = static_cast<cl_mem>(memory.handle);
  for (size_t done = 0; done < length; done += step) {
    Triple origin = region.origin;
    Triple extent = region.extent;
    origin.at(axis) += done;
    extent.at(axis) = std::min(step, length - done);
    const size_t size = extent.at(axis) * unit;
    cl_int status = CL_SUCCESS;
    if (memory.kind == Memory::Kind::svm) {
      status = cl.clEnqueueSVMMemcpy(reader_.get(), CL_TRUE, bytes.data(),
                                     static_cast<char*>(memory.handle) + origin[0], size, 0,
                                     nullptr, nullptr);
    } else if (memory.kind == Memory::Kind::image) {
      status = cl.clEnqueueReadImage(reader_.get(), handle, CL_TRUE, origin.data(), extent.data(),
                                     0, 0, bytes.data(), 0, nullptr, nullptr);
    } else if (axis == 0) {
      status = cl.clEnqueueReadBuffer(reader_.get(), handle, CL_TRUE,
                                      origin[0] + origin[1] * row_pitch + origin[2] * slice_pitch,
                                      size, bytes.data(), 0, nullptr, nullptr);
    } else {
      status = cl.clEnqueueReadBufferRect(reader_.get(), handle, CL_TRUE, origin.data(),
                                          Triple{}.data(), extent.data(), row_pitch, slice_pitch, 0,
                                          0, bytes.data(), 0, nullptr, nullptr);
    }
    if (status != CL_SUCCESS) return false;
    take({bytes.data(), size});
  }
  return true;
}

cl_event new_user_event(const Layer& layer, cl_context context, cl_int* error) {
  cl_event event = untraced<&Calls::clCreateUserEvent>(layer, context, error);
  if (event != nullptr) begin_hold_up(event);
  return event;
}

cl_int set_user_event(const Layer& layer, cl_event event, cl_int outcome) {
  // First, since the event may be gone, and its address another's, once it is set.
  if (outcome <= CL_COMPLETE) end_hold_up(event);
  return untraced<&Calls::clSetUserEventStatus>(layer, event, outcome);
}

// These two are not recorded, but what follows them may be held up.
cl_int marker(const Layer& layer, cl_command_queue queue, cl_uint count, const cl_event* waits,
              cl_event* event) {
  const Command turn(layer, {queue, count, waits, event});
  return untraced<&Calls::clEnqueueMarkerWithWaitList>(layer, queue, count, waits, event);
}

cl_int barrier(const Layer& layer, cl_command_queue queue, cl_uint count, const cl_event* waits,
               cl_event* event) {
  const Command turn(layer, {queue, count, waits, event});
  return untraced<&Calls::clEnqueueBarrierWithWaitList>(layer, queue, count, waits, event);
}

cl_int set_event_callback(const Layer& layer, cl_event event, cl_int when,
                          void(CL_CALLBACK* notify)(cl_event, cl_int, void*), void* data) {
  if (notify == nullptr) return CL_INVALID_VALUE;
  auto* callback = new Callback{notify, data};
  const cl_int status =
      untraced<&Calls::clSetEventCallback>(layer, event, when, run_callback, callback);
  if (status != CL_SUCCESS) delete callback;
  return status;
}

// The program's function may wait for anything. It is not recorded, having no hashes to give.
cl_int launch_native(const Layer& layer, cl_command_queue queue, void(CL_CALLBACK* function)(void*),
                     void* arguments, size_t bytes, cl_uint memory_count, const cl_mem* memories,
                     const void** places, cl_uint wait_count, const cl_event* waits,
                     cl_event* event) {
  begin_hold_up(reinterpret_cast<const void*>(function));
  return untraced<&Calls::clEnqueueNativeKernel>(layer, queue, function, arguments, bytes,
                                                 memory_count, memories, places, wait_count, waits,
                                                 event);
}

}  // namespace lastbit::layer::trace
