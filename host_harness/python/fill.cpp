// The native stream into an array, with the checks that a device's fill makes.
#include "native.hpp"

#include <fmt/ranges.h>
#include <numpy/ndarraytypes.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <numeric>

#include "lastbit/float_mode.h"
#include "random/parameters.hpp"
#include "support/fail.hpp"

namespace lastbit::python {
namespace {

using namespace random;
using Indices = std::vector<npy_intp>;

// An array of a parameter's values, broadcast to `rank` axes.
class Operand {
 public:
  Operand(PyArrayObject* array, std::size_t rank)
      : start_(PyArray_BYTES(array)), type_(PyArray_TYPE(array)), strides_(rank) {
    for (int axis = PyArray_NDIM(array); axis-- > 0;) {
      strides_.at(--rank) = PyArray_DIM(array, axis) == 1 ? 0 : PyArray_STRIDE(array, axis);
    }
  }

  [[nodiscard]] bool varies_along(std::size_t axis) const { return strides_[axis] != 0; }

  NamedDistribution::Value operator[](const Indices& index) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, std::inner_product(index.begin(), index.end(), strides_.begin(), start_), 8);
    if (type_ == NPY_DOUBLE) return std::bit_cast<double>(bits);
    if (PyTypeNum_ISUNSIGNED(type_)) return bits;
    return static_cast<std::int64_t>(bits);
  }

 private:
  const char* start_;
  int type_;
  Indices strides_;
};

// Calls use(start, count, bits) for each run of elements that share their parameters, in order.
template <typename Use>
void for_each_run(const Family& family, const TypeInfo& type, const Indices& shape,
                  const std::vector<Operand>& operands, const Use& use) {
  const npy_intp count = std::reduce(shape.begin(), shape.end(), npy_intp{1}, std::multiplies());
  npy_intp run = 1;
  std::size_t outer_axes = shape.size();
  const auto varies = [&](const Operand& operand) { return operand.varies_along(outer_axes - 1); };
  while (outer_axes > 0 && std::ranges::none_of(operands, varies)) run *= shape[--outer_axes];

  Indices index(shape.size());
  std::vector<NamedDistribution::Value> values(operands.size());
  const Format format = type.working_format();
  Parameters encoded;
  std::vector<Bits> bits(operands.size());
  for (npy_intp start = 0; start < count; start += run) {
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = operands[i][index];
    try {
      encode(family, values, type, format, encoded);
    } catch (const Error& error) {
      if (index.empty()) throw;
      fail("at [{}] of the parameters, {}", fmt::join(index, ", "), error.what());
    }
    std::ranges::transform(encoded, bits.begin(), &Parameter::bits);
    use(start, run, bits.data());
    for (std::size_t axis = outer_axes; axis-- > 0;) {
      if (++index[axis] < shape[axis]) break;
      index[axis] = 0;
    }
  }
}

}  // namespace

PyObject* fill(PyObject* /*module*/, PyObject* arguments) {
  const char* name = nullptr;
  const char* type_name = nullptr;
  PyObject* parameters = nullptr;
  unsigned long long seed = 0;
  unsigned int stream = 0;
  PyObject* extents = nullptr;
  unsigned long long first = 0;
  PyObject* address = nullptr;
  if (PyArg_ParseTuple(arguments, "ssOKIOKO", &name, &type_name, &parameters, &seed, &stream,
                       &extents, &first, &address) == 0) {
    return nullptr;
  }
  Indices shape;
  for (Py_ssize_t axis = 0; axis < PyTuple_Size(extents); ++axis) {
    shape.push_back(PyLong_AsSsize_t(PyTuple_GetItem(extents, axis)));
  }
  std::vector<Operand> operands;
  operands.reserve(PyTuple_Size(parameters));
  for (Py_ssize_t i = 0; i < PyTuple_Size(parameters); ++i) {
    operands.emplace_back(reinterpret_cast<PyArrayObject*>(PyTuple_GetItem(parameters, i)),
                          shape.size());
  }
  char* out = static_cast<char*>(PyLong_AsVoidPtr(address));
  if (PyErr_Occurred() != nullptr) return nullptr;

  const Family& family = family_named(name);
  const TypeInfo& type = info(type_for(family, type_name));
  using Fill =
      void (*)(void*, std::uint64_t, std::uint64_t, std::uint32_t, std::uint64_t, const Bits*);
  const auto loop = reinterpret_cast<Fill>(loop_named("fill_" + kernel_name(family, type.type)));
  {
    const std::unique_ptr<PyThreadState, void (*)(PyThreadState*)> without_lock(
        PyEval_SaveThread(), PyEval_RestoreThread);
    const DefaultFloatMode mode;
    for_each_run(family, type, shape, operands, [&](npy_intp start, npy_intp count, Bits* bits) {
      if (out != nullptr) loop(out + start * type.size, count, seed, stream, first + start, bits);
    });
  }
  // From the headers of Python 3.12, Py_RETURN_NONE omits a reference that older Pythons count.
  return Py_BuildValue("");
}

}  // namespace lastbit::python
