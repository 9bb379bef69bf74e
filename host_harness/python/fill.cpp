// The native stream into an array, with the checks that a device's fill makes.
#include "native.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "lastbit/float_mode.h"
#include "random/distributions.hpp"
#include "support/fail.hpp"

namespace lastbit::python {
namespace {

using namespace random;

// The parameters are in the order of the distribution's struct, and lastbit/random.py has given
// them their types.
Request request_for(std::string_view name, std::string_view type_name, PyObject* parameters) {
  const auto real = [&](int i) { return PyFloat_AsDouble(PyTuple_GetItem(parameters, i)); };
  const auto integer = [&](int i) -> std::uint64_t {
    return PyLong_AsUnsignedLongLongMask(PyTuple_GetItem(parameters, i));
  };
  const auto signed_integer = [&](int i) { return static_cast<std::int64_t>(integer(i)); };
  const auto encoder = [&](const Family& family) {
    const TypeInfo& type = info(type_for(family, type_name));
    return Encoder{type, type.working_format()};
  };
  if (name == "bits") return encode(RawBits{}, encoder(kBits));
  if (name == "uniform") {
    const Encoder uniform = encoder(kUniform);
    if (uniform.type.is_floating()) return encode(Uniform{real(0), real(1)}, uniform);
    if (uniform.type.kind == Kind::unsigned_integer)
      return encode(UniformUnsigned{integer(0), integer(1)}, uniform);
    return encode(UniformSigned{signed_integer(0), signed_integer(1)}, uniform);
  }
  if (name == "normal") return encode(Normal{real(0), real(1), real(2)}, encoder(kNormal));
  if (name == "exponential") return encode(Exponential{real(0)}, encoder(kExponential));
  if (name == "lognormal") return encode(Lognormal{real(0), real(1)}, encoder(kLognormal));
  if (name == "truncated_normal")
    return encode(TruncatedNormal{real(0), real(1), real(2), real(3)}, encoder(kTruncatedNormal));
  if (name == "gamma") return encode(Gamma{real(0), real(1)}, encoder(kGamma));
  if (name == "beta") return encode(Beta{real(0), real(1)}, encoder(kBeta));
  if (name == "bernoulli") return encode(Bernoulli{real(0)}, encoder(kBernoulli));
  if (name == "poisson") return encode(Poisson{real(0)}, encoder(kPoisson));
  if (name == "binomial") return encode(Binomial{signed_integer(0), real(1)}, encoder(kBinomial));
  fail("no distribution is called '{}'", name);
}

}  // namespace

PyObject* fill(PyObject* /*module*/, PyObject* arguments) {
  const char* name = nullptr;
  const char* type = nullptr;
  PyObject* parameters = nullptr;
  PyObject* address = nullptr;
  unsigned long long seed = 0;
  unsigned int stream = 0;
  unsigned long long first = 0;
  unsigned long long count = 0;
  if (PyArg_ParseTuple(arguments, "ssOOKIKK", &name, &type, &parameters, &address, &seed, &stream,
                       &first, &count) == 0) {
    return nullptr;
  }
  const DefaultFloatMode mode;
  const Request request = request_for(name, type, parameters);
  void* out = PyLong_AsVoidPtr(address);
  if (PyErr_Occurred() != nullptr) return nullptr;
  std::array<Bits, 4> bits{};
  std::ranges::transform(request.parameters, bits.begin(), &Parameter::bits);

  using Fill =
      void (*)(void*, std::uint64_t, std::uint64_t, std::uint32_t, std::uint64_t, const Bits*);
  const auto loop = reinterpret_cast<Fill>(loop_named("fill_" + request.kernel));
  PyThreadState* thread = PyEval_SaveThread();
  loop(out, count, seed, stream, first, bits.data());
  PyEval_RestoreThread(thread);
  // From the headers of Python 3.12, Py_RETURN_NONE omits a reference that older Pythons count.
  return Py_BuildValue("");
}

}  // namespace lastbit::python
