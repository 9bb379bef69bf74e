// The native stream into an array, with the checks that a device's fill makes.
#include "native.hpp"

#include <algorithm>
#include <cstdint>

#include "lastbit/float_mode.h"
#include "random/parameters.hpp"

namespace lastbit::python {
namespace {

using namespace random;

// lastbit/_parameters.py has given each its type.
NamedDistribution::Value value_of(PyObject* number, const TypeInfo& type) {
  if (PyFloat_Check(number)) return PyFloat_AsDouble(number);
  const std::uint64_t bits = PyLong_AsUnsignedLongLongMask(number);
  if (type.kind == Kind::unsigned_integer) return bits;
  return static_cast<std::int64_t>(bits);
}

}  // namespace

PyObject* fill(PyObject* /*module*/, PyObject* arguments) {
  const char* name = nullptr;
  const char* type_name = nullptr;
  PyObject* parameters = nullptr;
  PyObject* address = nullptr;
  unsigned long long seed = 0;
  unsigned int stream = 0;
  unsigned long long first = 0;
  unsigned long long count = 0;
  if (PyArg_ParseTuple(arguments, "ssOOKIKK", &name, &type_name, &parameters, &address, &seed,
                       &stream, &first, &count) == 0) {
    return nullptr;
  }
  const DefaultFloatMode mode;
  const Family& family = family_named(name);
  const TypeInfo& type = info(type_for(family, type_name));
  std::vector<NamedDistribution::Value> values(PyTuple_Size(parameters));
  for (Py_ssize_t i = 0; auto& value : values)
    value = value_of(PyTuple_GetItem(parameters, i++), type);
  const Parameters encoded = encode(family, values, type, type.working_format());
  void* out = PyLong_AsVoidPtr(address);
  if (PyErr_Occurred() != nullptr) return nullptr;
  std::vector<Bits> bits(encoded.size());
  std::ranges::transform(encoded, bits.begin(), &Parameter::bits);

  using Fill =
      void (*)(void*, std::uint64_t, std::uint64_t, std::uint32_t, std::uint64_t, const Bits*);
  const auto loop = reinterpret_cast<Fill>(loop_named("fill_" + kernel_name(family, type.type)));
  PyThreadState* thread = PyEval_SaveThread();
  loop(out, count, seed, stream, first, bits.data());
  PyEval_RestoreThread(thread);
  // From the headers of Python 3.12, Py_RETURN_NONE omits a reference that older Pythons count.
  return Py_BuildValue("");
}

}  // namespace lastbit::python
