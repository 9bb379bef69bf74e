"""Usage: loaders.py FIRST SECOND

Makes a context through one OpenCL loader, and builds and runs tan through another, as when a wheel
brings its own loader and a C library uses the system's. Fails if a result is misrounded.
"""

import ctypes
import sys
from ctypes import byref, c_char_p, c_size_t, c_uint64, c_void_p

import numpy as np

ALL_DEVICES, COPY_HOST_PTR = c_uint64(0xFFFFFFFF), c_uint64(32)
SOURCE = b"kernel void k(global float* x) { x[get_global_id(0)] = tan(x[get_global_id(0)]); }"


def create(function: ctypes._CFuncPtr, *arguments: object) -> c_void_p:
    function.restype = c_void_p
    handle = function(*arguments, None)
    assert handle, function.__name__
    return c_void_p(handle)


first = ctypes.CDLL(sys.argv[1])
platform, device = c_void_p(), c_void_p()
assert first.clGetPlatformIDs(1, byref(platform), None) == 0
assert first.clGetDeviceIDs(platform, ALL_DEVICES, 1, byref(device), None) == 0
context = create(first.clCreateContext, None, 1, byref(device), None, None)
queue = create(first.clCreateCommandQueue, context, device, c_uint64(0))
x = np.linspace(0, 9, 1000, dtype=np.float32)
got, size = x.copy(), c_size_t(x.nbytes)
place = c_void_p(got.ctypes.data)
buffer = create(first.clCreateBuffer, context, COPY_HOST_PTR, size, place)

second = ctypes.CDLL(sys.argv[2])
program = create(second.clCreateProgramWithSource, context, 1, byref(c_char_p(SOURCE)), None)
assert second.clBuildProgram(program, 0, None, None, None, None) == 0
kernel = create(second.clCreateKernel, program, b"k")
assert second.clSetKernelArg(kernel, 0, c_size_t(8), byref(buffer)) == 0
items = byref(c_size_t(x.size))
assert first.clEnqueueNDRangeKernel(queue, kernel, 1, None, items, None, 0, None, None) == 0
assert first.clEnqueueReadBuffer(queue, buffer, 1, c_size_t(0), size, place, 0, None, None) == 0

# With 40 bits to spare, long double decides each of these roundings.
wrong = (got != np.tan(x.astype(np.longdouble)).astype(np.float32)).sum()
sys.exit(f"{wrong} of {x.size} misrounded" if wrong else 0)
