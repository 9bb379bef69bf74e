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
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "lastbit/float_mode.h"

namespace lastbit::python {
namespace {

using Loop = void (*)(void* first, void* second, std::uint64_t count);

constexpr npy_intp kBlock = 256;
constexpr npy_intp kGroup = 8;

// One operand of a ufunc's inner loop. `Lane` is the type that loops.cl has for it.
template <typename Element, typename Lane = Element>
struct Operand {
  char* start;
  npy_intp stride;

  // Returns whether all fit. The last group is filled up with an argument that is there anyway.
  bool read(npy_intp at, npy_intp count, Lane* lanes) const {
    bool fit = true;
    if (std::is_same_v<Element, Lane> && stride == sizeof(Lane)) {
      std::memcpy(lanes, start + at * stride, count * sizeof(Lane));
    } else {
      for (npy_intp i = 0; i < count; ++i) {
        const Element element = *reinterpret_cast<const Element*>(start + (at + i) * stride);
        lanes[i] = static_cast<Lane>(element);
        fit &= std::in_range<Lane>(element);
      }
    }
    std::fill(lanes + count, lanes + (count + kGroup - 1) / kGroup * kGroup, lanes[0]);
    return fit;
  }

  void write(npy_intp at, npy_intp count, const Lane* lanes) const {
    if (stride == sizeof(Lane)) {
      std::memcpy(start + at * stride, lanes, count * sizeof(Lane));
      return;
    }
    for (npy_intp i = 0; i < count; ++i)
      *reinterpret_cast<Lane*>(start + (at + i) * stride) = lanes[i];
  }
};

// As in `reduce` and `accumulate`, where one result is the next argument.
bool feeds_itself(char* const* operands, const npy_intp* strides, npy_intp count) {
  const std::ptrdiff_t lead = operands[2] - operands[0];
  return count > 1 && strides[0] == strides[2] && lead == strides[0];
}

// Values are moved as integers of their size. `Second` is void for a function of one argument and
// one result.
template <typename First, typename Second, int inputs>
void inner_loop(char** operands, const npy_intp* counts, const npy_intp* strides, void* loop) {
  constexpr bool kHasSecond = !std::is_void_v<Second>;
  using Element = std::conditional_t<kHasSecond, Second, First>;
  using Lane = std::conditional_t<std::is_signed_v<Element>, std::int32_t, Element>;
  const npy_intp block = inputs == 2 && feeds_itself(operands, strides, *counts) ? 1 : kBlock;
  // This also drops the exceptions, which mean nothing: the code computes both sides of a choice.
  const DefaultFloatMode mode;
  alignas(64) std::array<First, kBlock> first;
  alignas(64) std::array<Lane, kBlock> second;
  for (npy_intp at = 0; at < *counts; at += block) {
    const npy_intp count = std::min(block, *counts - at);
    Operand<First>{operands[0], strides[0]}.read(at, count, first.data());
    if (inputs == 2 &&
        !Operand<Element, Lane>{operands[1], strides[1]}.read(at, count, second.data())) {
      const PyGILState_STATE state = PyGILState_Ensure();
      PyErr_SetString(PyExc_ValueError, "n must fit in int32");
      PyGILState_Release(state);
      break;
    }
    reinterpret_cast<Loop>(loop)(first.data(), second.data(),
                                 (count + kGroup - 1) / kGroup * kGroup);
    Operand<First>{operands[inputs], strides[inputs]}.write(at, count, first.data());
    if (inputs == 1 && kHasSecond)
      Operand<Lane>{operands[2], strides[2]}.write(at, count, second.data());
  }
}

// What a ufunc points to for as long as it lives.
struct Signatures {
  std::string name;
  std::string doc;
  std::vector<PyUFuncGenericFunction> inner_loops{};
  std::vector<void*> loops{};
  std::vector<char> types{};

  template <typename Word>
  void add(std::string_view shape, const char* suffix, char real) {
    const auto add_one = [&](PyUFuncGenericFunction inner, std::initializer_list<char> operands) {
      inner_loops.push_back(inner);
      loops.push_back(loop_named(name + suffix));
      types.insert(types.end(), operands);
    };
    if (shape == "unary") add_one(inner_loop<Word, void, 1>, {real, real});
    if (shape == "binary") add_one(inner_loop<Word, Word, 2>, {real, real, real});
    if (shape == "pair") add_one(inner_loop<Word, Word, 1>, {real, real, real});
    if (shape == "with_sign") add_one(inner_loop<Word, std::int32_t, 1>, {real, real, NPY_INT32});
    if (shape == "with_int") {
      add_one(inner_loop<Word, std::int32_t, 2>, {real, NPY_INT32, real});
      add_one(inner_loop<Word, std::int64_t, 2>, {real, NPY_INT64, real});
    }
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
  const char* shape_text = nullptr;
  if (PyArg_ParseTuple(arguments, "ss", &name, &shape_text) == 0) return nullptr;
  const std::string_view shape = shape_text;
  static std::deque<Signatures> all;
  Signatures& own = all.emplace_back(
      name,
      std::string(name) + ", correctly rounded: the bits that lastbit gives on every device.");
  own.add<std::uint16_t>(shape, "_f16", NPY_HALF);
  own.add<std::uint32_t>(shape, "_f32", NPY_FLOAT);
  own.add<std::uint64_t>(shape, "_f64", NPY_DOUBLE);
  PyObject* ufunc = PyUFunc_FromFuncAndData(own.inner_loops.data(), own.loops.data(),
                                            own.types.data(), static_cast<int>(own.loops.size()),
                                            shape == "binary" || shape == "with_int" ? 2 : 1,
                                            shape == "pair" || shape == "with_sign" ? 2 : 1,
                                            PyUFunc_None, own.name.c_str(), own.doc.c_str(), 0);
  if (ufunc != nullptr) guard_casts(ufunc);
  return ufunc;
}

}  // namespace lastbit::python
