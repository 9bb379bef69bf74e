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
#include <type_traits>
#include <utility>
#include <vector>

#include "lastbit/float_mode.h"

namespace lastbit::python {
namespace {

// The arguments fill the buffers in order. A floating first result replaces the first argument, and
// any other result takes the next buffer.
using Loop = void (*)(void* first, void* second, void* third, std::uint64_t count);

constexpr npy_intp kBlock = 256;
constexpr npy_intp kGroup = 8;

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

// One of a ufunc's loops, with the means to move each operand.
struct Kernel {
  struct Result {
    decltype(&write<int>) write_out;
    std::size_t buffer;
  };

  Loop loop;
  std::vector<decltype(&read<int>)> readers{};
  std::vector<Result> results{};
};

// As in `reduce` and `accumulate`, where one result is the next argument.
bool feeds_itself(char* const* operands, const npy_intp* strides, npy_intp count) {
  const std::ptrdiff_t lead = operands[2] - operands[0];
  return count > 1 && strides[0] == strides[2] && lead == strides[0];
}

void inner_loop(char** operands, const npy_intp* counts, const npy_intp* strides, void* data) {
  const Kernel& kernel = *static_cast<const Kernel*>(data);
  const npy_intp block =
      kernel.readers.size() == 2 && feeds_itself(operands, strides, *counts) ? 1 : kBlock;
  // This also drops the exceptions, which mean nothing: the code computes both sides of a choice.
  const DefaultFloatMode mode;
  alignas(64) std::array<std::array<std::byte, kBlock * sizeof(double)>, 3> buffers;
  for (npy_intp at = 0; at < *counts; at += block) {
    const npy_intp count = std::min(block, *counts - at);
    std::size_t k = 0;
    for (; k < kernel.readers.size(); ++k) {
      if (kernel.readers[k](operands[k] + at * strides[k], strides[k], count, &buffers[k]))
        continue;
      const PyGILState_STATE state = PyGILState_Ensure();
      PyErr_SetString(PyExc_ValueError, "n must fit in int32");
      PyGILState_Release(state);
      return;
    }
    kernel.loop(buffers[0].data(), buffers[1].data(), buffers[2].data(),
                (count + kGroup - 1) / kGroup * kGroup);
    for (const auto& [write_out, buffer] : kernel.results) {
      write_out(operands[k] + at * strides[k], strides[k], count, &buffers[buffer]);
      ++k;
    }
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
      kernel.readers.push_back(kind == 'T' ? read<Word> : read<Int, std::int32_t>);
      types.push_back(kind == 'T' ? real : integer);
    }
    for (const char kind : gives) {
      kernel.results.push_back({kind == 'T' ? write<Word> : write<std::int32_t>,
                                kind == 'T' && kernel.results.empty() ? 0 : takes.size()});
      types.push_back(kind == 'T' ? real : char{NPY_INT32});
    }
    inner_loops.push_back(inner_loop);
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
