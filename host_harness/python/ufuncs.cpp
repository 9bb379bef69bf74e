// NumPy's ufuncs, over loops.cl.
#include "native.hpp"

#include <numpy/ndarraytypes.h>
#include <numpy/ufuncobject.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <deque>
#include <memory>
#include <mutex>
#include <numeric>
#include <type_traits>
#include <utility>
#include <vector>

#include "lastbit/float_mode.h"

namespace lastbit::python {
namespace {

// The arrays are the arguments' and then the results', and the count is a multiple of kGroup. It
// goes forwards and reads a group before it writes it, so a result may replace an argument.
using Loop = void (*)(void* const* arrays, std::uint64_t count);

constexpr npy_intp kBlock = 256;
constexpr npy_intp kGroup = 8;
constexpr std::size_t kMostOperands = 4;

// Values are moved as integers of their size. `Lane` is the type that loops.cl has for `Element`.
// Returns whether all fit. The last group is filled up with an argument that is there anyway.
template <typename Element, typename Lane = Element>
bool read(const char* start, npy_intp stride, npy_intp count, void* buffer) {
  Lane* lanes = static_cast<Lane*>(buffer);
  bool fit = true;
  if (std::is_same_v<Element, Lane> && stride == sizeof(Lane)) {
    std::memcpy(lanes, start, count * sizeof(Lane));
  } else {
    for (npy_intp i = 0; i < count; ++i) {
      const Element element = *reinterpret_cast<const Element*>(start + i * stride);
      lanes[i] = static_cast<Lane>(element);
      fit &= std::in_range<Lane>(element);
    }
  }
  std::fill(lanes + count, lanes + (count + kGroup - 1) / kGroup * kGroup, lanes[0]);
  return fit;
}

template <typename Lane>
void write(char* start, npy_intp stride, npy_intp count, const void* buffer) {
  const Lane* lanes = static_cast<const Lane*>(buffer);
  if (stride == sizeof(Lane)) {
    std::memcpy(start, lanes, count * sizeof(Lane));
    return;
  }
  for (npy_intp i = 0; i < count; ++i) *reinterpret_cast<Lane*>(start + i * stride) = lanes[i];
}

// How an operand gets into a buffer, or out of one.
struct Operand {
  decltype(&read<int>) read_in;  // Null for a result.
  decltype(&write<int>) write_out;
  npy_intp direct_stride;  // With this one, it needs no buffer.
};

template <typename Element, typename Lane = Element>
constexpr Operand kArgument{read<Element, Lane>, nullptr,
                            std::is_same_v<Element, Lane> ? npy_intp{sizeof(Lane)} : NPY_MIN_INTP};
template <typename Lane>
constexpr Operand kResult{nullptr, write<Lane>, sizeof(Lane)};

// One of a ufunc's loops.
struct Kernel {
  Loop loop;
  std::vector<Operand> operands{};
  std::once_flag is_tabulated{};
  std::vector<std::uint16_t> table{};
};

// As in `reduce` and `accumulate`, where one result is the next argument.
bool feeds_itself(char* const* operands, const npy_intp* strides, npy_intp count) {
  const std::ptrdiff_t lead = operands[2] - operands[0];
  return count > 1 && strides[0] == strides[2] && lead == strides[0];
}

void inner_loop(char** operands, const npy_intp* counts, const npy_intp* strides, void* data) {
  const Kernel& kernel = *static_cast<const Kernel*>(data);
  const bool is_binary = kernel.operands.size() == 3 && kernel.operands[1].read_in != nullptr;
  const npy_intp block = is_binary && feeds_itself(operands, strides, *counts) ? 1 : kBlock;
  // This also drops the exceptions, which mean nothing: the code computes both sides of a choice.
  const DefaultFloatMode mode;
  alignas(64) std::array<std::array<std::byte, kBlock * sizeof(double)>, kMostOperands> buffers;
  std::array<void*, kMostOperands> arrays{};
  for (npy_intp at = 0; at < *counts; at += block) {
    const npy_intp count = std::min(block, *counts - at);
    for (std::size_t k = 0; k < kernel.operands.size(); ++k) {
      const Operand& operand = kernel.operands[k];
      char* start = operands[k] + at * strides[k];
      const bool is_direct = strides[k] == operand.direct_stride && count % kGroup == 0;
      arrays[k] = is_direct ? static_cast<void*>(start) : &buffers[k];
      if (is_direct || operand.read_in == nullptr) continue;
      if (operand.read_in(start, strides[k], count, arrays[k])) continue;
      const PyGILState_STATE state = PyGILState_Ensure();
      PyErr_SetString(PyExc_ValueError, "n must fit in int32");
      PyGILState_Release(state);
      return;
    }
    kernel.loop(arrays.data(), (count + kGroup - 1) / kGroup * kGroup);
    for (std::size_t k = 0; k < kernel.operands.size(); ++k) {
      const auto write_out = kernel.operands[k].write_out;
      if (write_out == nullptr || arrays[k] != &buffers[k]) continue;
      write_out(operands[k] + at * strides[k], strides[k], count, arrays[k]);
    }
  }
}

// For a function of one float16. Its loop gives all the results once, which takes about 0.1 ms.
void look_up(char** operands, const npy_intp* counts, const npy_intp* strides, void* data) {
  Kernel& kernel = *static_cast<Kernel*>(data);
  std::call_once(kernel.is_tabulated, [&kernel] {
    const DefaultFloatMode mode;
    std::vector<std::uint16_t> inputs(1 << 16);
    std::iota(inputs.begin(), inputs.end(), std::uint16_t{0});
    kernel.table.resize(inputs.size());
    kernel.loop(std::array<void*, 2>{inputs.data(), kernel.table.data()}.data(), inputs.size());
  });
  for (npy_intp i = 0; i < *counts; ++i) {
    const auto x = *reinterpret_cast<const std::uint16_t*>(operands[0] + i * strides[0]);
    *reinterpret_cast<std::uint16_t*>(operands[1] + i * strides[1]) = kernel.table[x];
  }
}

// What a ufunc points to for as long as it lives. `takes` and `gives` have a letter for each
// operand: T for the floating type, or i for an int.
struct Signatures {
  std::string name;
  std::string doc;
  std::string takes;
  std::string gives;
  std::deque<Kernel> kernels{};
  std::vector<PyUFuncGenericFunction> inner_loops{};
  std::vector<void*> data{};
  std::vector<char> types{};

  template <typename Word, typename Int>
  void add_with(const char* suffix, char real, char integer) {
    Kernel& kernel = kernels.emplace_back(reinterpret_cast<Loop>(loop_named(name + suffix)));
    for (const char kind : takes) {
      kernel.operands.push_back(kind == 'T' ? kArgument<Word> : kArgument<Int, std::int32_t>);
      types.push_back(kind == 'T' ? real : integer);
    }
    for (const char kind : gives) {
      kernel.operands.push_back(kind == 'T' ? kResult<Word> : kResult<std::int32_t>);
      types.push_back(kind == 'T' ? real : char{NPY_INT32});
    }
    inner_loops.push_back(real == NPY_HALF && takes == "T" && gives == "T" ? look_up : inner_loop);
    data.push_back(&kernel);
  }

  template <typename Word>
  void add(const char* suffix, char real) {
    add_with<Word, std::int32_t>(suffix, real, NPY_INT32);
    if (takes.ends_with('i')) add_with<Word, std::int64_t>(suffix, real, NPY_INT64);
  }
};

using Call = PyObject* (*)(PyObject*, PyObject* const*, std::size_t, PyObject*);
Call numpys_call = nullptr;

PyObject* call(PyObject* ufunc, PyObject* const* arguments, std::size_t count, PyObject* names) {
  const DefaultFloatMode mode;
  return numpys_call(ufunc, arguments, count, names);
}

// NumPy converts arguments and casts results outside the inner loop, where they would follow the
// caller's floating-point mode.
void guard_casts(PyObject* ufunc) {
  void*& entry = reinterpret_cast<PyUFuncObject*>(ufunc)->vectorcall;
  numpys_call = reinterpret_cast<Call>(std::exchange(entry, reinterpret_cast<void*>(call)));
  for (const char* name : {"accumulate", "at", "outer", "reduce", "reduceat"}) {
    using Reference = std::unique_ptr<PyObject, decltype(&Py_DecRef)>;
    const Reference method(PyObject_GetAttrString(ufunc, name), Py_DecRef);
    const Reference guarded(in_default_mode(nullptr, method.get()), Py_DecRef);
    // A ufunc takes attributes from NumPy 2.2 on.
    if (PyObject_SetAttrString(ufunc, name, guarded.get()) != 0) PyErr_Clear();
  }
}

}  // namespace

bool import_numpy() { return _import_umath() == 0; }

PyObject* make_ufunc(PyObject* /*module*/, PyObject* arguments) {
  const char* name = nullptr;
  const char* takes = nullptr;
  const char* gives = nullptr;
  if (PyArg_ParseTuple(arguments, "sss", &name, &takes, &gives) == 0) return nullptr;
  static std::deque<Signatures> all;
  Signatures& own = all.emplace_back(
      name, std::string("OpenCL's ") + name + ", with the bits that lastbit gives on every device.",
      takes, gives);
  own.add<std::uint16_t>("_f16", NPY_HALF);
  own.add<std::uint32_t>("_f32", NPY_FLOAT);
  own.add<std::uint64_t>("_f64", NPY_DOUBLE);
  PyObject* ufunc = PyUFunc_FromFuncAndData(
      own.inner_loops.data(), own.data.data(), own.types.data(), static_cast<int>(own.data.size()),
      static_cast<int>(own.takes.size()), static_cast<int>(own.gives.size()), PyUFunc_None,
      own.name.c_str(), own.doc.c_str(), 0);
  if (ufunc != nullptr) guard_casts(ufunc);
  return ufunc;
}

}  // namespace lastbit::python
