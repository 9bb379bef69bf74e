// The Khronos C++ bindings, configured as the host library was built with them.
#pragma once

#ifndef CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_ENABLE_EXCEPTIONS
#endif
#ifndef CL_HPP_TARGET_OPENCL_VERSION
#define CL_HPP_TARGET_OPENCL_VERSION 300
#endif
#ifndef CL_HPP_MINIMUM_OPENCL_VERSION
// Release 2.0.16 of the bindings does not compile with 120 here.
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#endif

#include <CL/opencl.hpp>
