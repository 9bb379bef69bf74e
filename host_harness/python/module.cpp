// lastbit._native, and its choice of loops.
#include "native.hpp"

#include <dlfcn.h>

#include <array>
#include <cstdlib>
#include <filesystem>

#include "lastbit/float_mode.h"
#include "support/fail.hpp"

namespace lastbit::python {
namespace {

std::string chosen_level() {
  std::string best = "baseline";
#ifdef __x86_64__
  if (__builtin_cpu_supports("x86-64-v3")) best = "x86-64-v3";
  if (__builtin_cpu_supports("x86-64-v4")) best = "x86-64-v4";
#endif
  const char* asked = std::getenv("LASTBIT_CPU");
  if (asked == nullptr || *asked == '\0') return best;
  const std::string level = asked;
  if (level != best && level != "baseline" && (level != "x86-64-v3" || best == "baseline")) {
    fail("LASTBIT_CPU is '{}', but this processor runs only baseline up to {}", level, best);
  }
  return level;
}

void* loops() {
  static void* const library = [] {
    Dl_info self{};
    dladdr(reinterpret_cast<void*>(&chosen_level), &self);
    const std::filesystem::path file = std::filesystem::path(self.dli_fname).parent_path() /
                                       fmt::format("loops-{}.so", chosen_level());
    void* opened = dlopen(file.c_str(), RTLD_NOW);
    if (opened == nullptr) fail("cannot load lastbit's loops: {}", dlerror());
    return opened;
  }();
  return library;
}

template <PyCFunction function>
PyObject* with_errors(PyObject* module, PyObject* arguments) try {
  return function(module, arguments);
} catch (const std::exception& error) {
  PyErr_SetString(PyExc_ValueError, error.what());
  return nullptr;
}

PyObject* level(PyObject* /*module*/, PyObject* /*arguments*/) {
  return PyUnicode_FromString(chosen_level().c_str());
}

PyObject* call_in_default_mode(PyObject* function, PyObject* arguments, PyObject* keywords) {
  const DefaultFloatMode mode;
  return PyObject_Call(function, arguments, keywords);
}

}  // namespace

PyObject* in_default_mode(PyObject* /*module*/, PyObject* function) {
  static PyMethodDef call{
      "in_default_mode",
      reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(call_in_default_mode)),
      METH_VARARGS | METH_KEYWORDS, nullptr};
  return PyCFunction_NewEx(&call, function, nullptr);
}

void* loop_named(const std::string& name) {
  void* found = dlsym(loops(), ("lastbit_" + name).c_str());
  if (found == nullptr) fail("lastbit has no {}", name);
  return found;
}

}  // namespace lastbit::python

PyMODINIT_FUNC PyInit__native() {  // NOLINT(bugprone-reserved-identifier): Python chooses the name.
  using namespace lastbit::python;
  static std::array<PyMethodDef, 7> methods{{
      {"ufunc", with_errors<make_ufunc>, METH_VARARGS, nullptr},
      {"fill", with_errors<fill>, METH_VARARGS, nullptr},
      {"sum_rows", with_errors<sum_rows>, METH_VARARGS, nullptr},
      {"round_sum", with_errors<round_sum>, METH_VARARGS, nullptr},
      {"in_default_mode", in_default_mode, METH_O, nullptr},
      {"level", with_errors<level>, METH_NOARGS, nullptr},
  }};
  static PyModuleDef module{PyModuleDef_HEAD_INIT,
                            "_native",
                            nullptr,
                            -1,
                            methods.data(),
                            nullptr,
                            nullptr,
                            nullptr,
                            nullptr};
  return import_numpy() ? PyModule_Create(&module) : nullptr;
}
