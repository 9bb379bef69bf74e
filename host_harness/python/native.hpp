// The parts of lastbit._native.
#pragma once

#include <Python.h>

#include <string>

namespace lastbit::python {

// The address of lastbit_NAME in the build of loops.cl that suits this processor.
void* loop_named(const std::string& name);

// These are described in lastbit/_native.pyi.
PyObject* make_ufunc(PyObject* module, PyObject* arguments);
PyObject* fill(PyObject* module, PyObject* arguments);
PyObject* sum_rows(PyObject* module, PyObject* arguments);
PyObject* round_sum(PyObject* module, PyObject* arguments);
PyObject* in_default_mode(PyObject* module, PyObject* function);

// Returns false, with an exception set, if NumPy cannot be imported.
bool import_numpy();

}  // namespace lastbit::python
