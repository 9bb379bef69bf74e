// The stand-ins for fma, as C++.
#pragma once

#define LB_NOFP64
#include "port/cxx.h"

namespace lastbit::detail {
#define LBI_LACKS_FMA
#include "port/without_fma.inc"
#undef LBI_LACKS_FMA
}  // namespace lastbit::detail
