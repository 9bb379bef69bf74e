// lastbit: correctly rounded maths and reproducible random numbers for OpenCL C.
// From host C++ this header gives the constants alone.
#ifndef LASTBIT_LASTBIT_H
#define LASTBIT_LASTBIT_H

#include "constants.h"

#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_VERSION__)
#include "builtins.h"
#include "overloads.h"
#include "random.h"
#include "sum_shared.h"
#include "symbols.h"
#endif

#if (defined(LB_STANDARD_NAMES) || defined(LB_STRICT)) && !defined(LBI_HAS_STANDARD_NAMES)
#error "LB_STRICT or LB_STANDARD_NAMES needs lastbit.cl or lastbit-header.cl in front of the source"
#endif

#endif
