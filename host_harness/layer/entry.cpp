// What a loader calls. A process may hold several loaders, as when a wheel brings its own, and an
// OpenCL call does not say through which it came. So each gets a slot, with functions of its own.
// So does each runtime's table (runtimes.hpp).
#include <CL/cl_layer.h>
#include <fmt/format.h>

#include <mutex>
#include <tuple>
#include <utility>

#include "layer/faults.hpp"
#include "layer/layer.hpp"
#include "layer/report.hpp"
#include "layer/runtimes.hpp"
#include "layer/trace/hooks.hpp"
#include "layer/variables.hpp"
#include "support/fail.hpp"

namespace lastbit::layer {
namespace {

constexpr size_t kSlotCount = 32;
constexpr cl_uint kEntries = sizeof(cl_icd_dispatch) / sizeof(void*);
// Up to the last call that the layer takes.
constexpr cl_uint kEntriesNeeded =
    offsetof(cl_icd_dispatch, clCreateProgramWithIL) / sizeof(void*) + 1;

// Nothing here is destroyed: programs call OpenCL from their own static destructors.
struct Slot {
  const cl_icd_dispatch* table;  // The loader's next, or the runtime's own.
  const cl_icd_dispatch* next;   // For a runtime, a copy from before it was overwritten.
  const Layer* layer;            // Null if there is a fault,
  const std::string* fault;      // such as a bad setting, with which every call then fails.
  cl_icd_dispatch hooks;
};

std::mutex slots_mutex;
std::array<Slot, kSlotCount> slots{};

// While the layer is at work in a thread, its calls go through a runtime's table untouched.
thread_local bool is_at_work = false;

class Working {
 public:
  explicit Working(bool now) : before_(std::exchange(is_at_work, now)) {}
  ~Working() { is_at_work = before_; }
  Working(const Working&) = delete;
  Working& operator=(const Working&) = delete;

 private:
  bool before_;
};

template <auto call, auto hook>
struct Thunk;

template <auto call, typename Result, typename... Arguments,
          Result (*hook)(const Layer&, Arguments...)>
struct Thunk<call, hook> {
  template <size_t slot>
  static Result CL_API_CALL of_slot(Arguments... arguments) {
    return run(slots[slot], arguments...);
  }

  [[gnu::noinline]] static Result run(const Slot& slot, Arguments... arguments) {
    if constexpr (!std::is_null_pointer_v<decltype(call)>) {
      if (is_at_work && slot.table != slot.next) return (slot.next->*call)(arguments...);
    }
    try {
      const Working working(true);
      if (slot.layer == nullptr) {
        tell(*slot.fault);
        return failure(CL_INVALID_OPERATION, arguments...);
      }
      return hook(*slot.layer, arguments...);
    } catch (const std::exception& error) {
      // No allocation here, since memory may be what ran out.
      static_cast<void>(std::fprintf(stderr, "lastbit: an OpenCL call failed: %s\n", error.what()));
      return failure(CL_OUT_OF_HOST_MEMORY, arguments...);
    }
  }

  static Result failure(cl_int status, [[maybe_unused]] Arguments... arguments) {
    if constexpr (std::is_pointer_v<Result>) {
      auto last = std::get<sizeof...(Arguments) - 1>(std::tuple(arguments...));
      if constexpr (std::is_same_v<decltype(last), cl_int*>) no_program(status, last);
      return nullptr;
    } else {
      return static_cast<Result>(status);
    }
  }
};

// An extension's functions are called past the loader, so the layer hands out its own.
template <size_t slot>
void* intercepted(const char* name, void* found) {
  const auto own = [](auto* function) { return reinterpret_cast<void*>(function); };
  if (found == nullptr || is_at_work) return found;
  const std::string_view wanted = name;
  if (wanted == kCreateWithIlKhr) {
    return own(Thunk<nullptr, create_program_with_il_khr>::of_slot<slot>);
  }
  if (wanted == kSuggestLocalSize)
    return own(Thunk<nullptr, get_suggested_local_size>::of_slot<slot>);
  if (wanted == kCommandLaunch) return own(Thunk<nullptr, command_nd_range_kernel>::of_slot<slot>);
  if (wanted == "clGetKernelSubGroupInfoKHR") return own(slots[slot].hooks.clGetKernelSubGroupInfo);
  return found;
}

void enter_runtimes(const std::vector<RuntimeTable>& tables);

cl_int get_platform_ids(const Layer& layer, cl_uint room, cl_platform_id* platforms,
                        cl_uint* count) {
  enter_runtimes(tables_of(layer.next.clGetPlatformIDs));
  return layer.next.clGetPlatformIDs(room, platforms, count);
}

// The loader sends a call whose entry is null straight on.
template <size_t slot>
cl_icd_dispatch hooks_for() {
  cl_icd_dispatch hooks{};
#define LASTBIT_TAKE(call, hook) hooks.call = Thunk<&cl_icd_dispatch::call, hook>::of_slot<slot>;
  LASTBIT_TAKE(clGetPlatformIDs, get_platform_ids)
  LASTBIT_HOOKS(LASTBIT_TAKE)
  LASTBIT_TAKE(clGetKernelSubGroupInfoKHR, get_kernel_sub_group_info)
#define LASTBIT_TAKE_TRACED(call, hook) LASTBIT_TAKE(call, trace::hook)
  if (!variable(kTraceVariable).empty()) {
    LASTBIT_TRACE_HOOKS(LASTBIT_TAKE_TRACED)
  }
  hooks.clGetExtensionFunctionAddress = [](const char* name) {
    return intercepted<slot>(name, slots[slot].next->clGetExtensionFunctionAddress(name));
  };
  hooks.clGetExtensionFunctionAddressForPlatform = [](cl_platform_id platform, const char* name) {
    return intercepted<slot>(
        name, slots[slot].next->clGetExtensionFunctionAddressForPlatform(platform, name));
  };
  return hooks;
}

template <size_t... slot>
cl_icd_dispatch hooks_of_slot(size_t chosen, std::index_sequence<slot...> /*all*/) {
  return std::array{&hooks_for<slot>...}.at(chosen)();
}

const Layer* new_layer(const cl_icd_dispatch& next) {
  const Settings settings = settings_from_environment();
  const Library& library = Library::get();
  return new Layer{next, library, settings,
                   hash_of(fmt::format("{} {} {} {} {} {}", library.fingerprint(), settings.strict,
                                       settings.one_device,
                                       settings.profile ? facts_of(*settings.profile).name : "",
                                       settings.allow_vendor, settings.trace.file.empty()))};
}

// Under the lock. A loader or runtime that was unloaded may come back at the same address, and
// takes its old slot.
const cl_icd_dispatch& attach(const cl_icd_dispatch& table, const cl_icd_dispatch& next) {
  note_loaded();
  work_around_faults();
  for (size_t i = 0; i < kSlotCount; ++i) {
    Slot& slot = slots.at(i);
    if (slot.table != nullptr && slot.table != &table) continue;
    delete slot.layer;
    delete slot.fault;
    slot = {&table, &next, nullptr, nullptr,
            hooks_of_slot(i, std::make_index_sequence<kSlotCount>())};
    try {
      slot.layer = new_layer(next);
    } catch (const Error& error) {
      slot.fault =
          new std::string(fmt::format("stopped, as the layer cannot start: {}", error.what()));
    }
    return slot.hooks;
  }
  fail("the process has loaded more than {} OpenCL loaders and runtimes", kSlotCount);
}

void enter_runtimes(const std::vector<RuntimeTable>& tables) {
  const std::scoped_lock lock(slots_mutex);
  for (const RuntimeTable& table : tables) {
    const auto is_in = [&](const Slot& slot) {
      return slot.hooks.clBuildProgram == table.calls->clBuildProgram;
    };
    if (std::ranges::any_of(slots, is_in)) continue;
    table.overwrite(attach(*table.calls, *new cl_icd_dispatch(table.copy())));
  }
}

// A loader takes no notice of a layer that fails, and the program would get the vendor's maths.
[[noreturn]] void end_process(const std::exception& error) {
  tell(fmt::format("stopped, as the layer cannot start: {}", error.what()));
  std::_Exit(2);
}

}  // namespace

void call_back(Notify notify, cl_program program, void* data) {
  const Working not_now(false);
  if (notify != nullptr) notify(program, data);
}

}  // namespace lastbit::layer

extern "C" {

cl_int CL_API_CALL clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                                  void* param_value, size_t* param_value_size_ret) {
  using namespace lastbit::layer;
  if (param_name == CL_LAYER_NAME) {
    return answer_text("lastbit", param_value_size, param_value, param_value_size_ret);
  }
  if (param_name != CL_LAYER_API_VERSION) return CL_INVALID_VALUE;
  const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  return answer({reinterpret_cast<const char*>(&version), sizeof version}, param_value_size,
                param_value, param_value_size_ret);
}

cl_int CL_API_CALL clInitLayer(cl_uint num_entries, const cl_icd_dispatch* target_dispatch,
                               cl_uint* num_entries_ret,
                               const cl_icd_dispatch** layer_dispatch_ret) {
  using namespace lastbit::layer;
  if (target_dispatch == nullptr || num_entries_ret == nullptr || layer_dispatch_ret == nullptr) {
    return CL_INVALID_VALUE;
  }
  try {
    if (num_entries < kEntriesNeeded) lastbit::fail("the OpenCL loader is older than OpenCL 2.1");
    const std::scoped_lock lock(slots_mutex);
    *layer_dispatch_ret = &attach(*target_dispatch, *target_dispatch);
    *num_entries_ret = kEntries;
    return CL_SUCCESS;
  } catch (const std::exception& error) {
    end_process(error);
  }
}

// Newer loaders silently skip a layer that lacks these two.
cl_int CL_API_CALL clInitLayerWithProperties(cl_uint num_entries,
                                             const cl_icd_dispatch* target_dispatch,
                                             cl_uint* num_entries_ret,
                                             const cl_icd_dispatch** layer_dispatch_ret,
                                             const cl_properties* /*properties*/) {
  return clInitLayer(num_entries, target_dispatch, num_entries_ret, layer_dispatch_ret);
}

// It does not say which loader is leaving, so every slot stays.
cl_int CL_API_CALL clDeinitLayer() { return CL_SUCCESS; }

// A loader without layers takes this file for a runtime, and asks it first of all for this. It has
// no platform.
void* CL_API_CALL clGetExtensionFunctionAddress(const char* /*func_name*/) {
  using namespace lastbit::layer;
  try {
    if (!knows_layers(__builtin_return_address(0))) enter_runtimes(tables_for_plain_loader());
    return nullptr;
  } catch (const std::exception& error) {
    end_process(error);
  }
}

}  // extern "C"
