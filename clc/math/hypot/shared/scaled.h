// lbi_scaled_hypot, for float and double.
#pragma once

#include "../../../arith/double_word.h"

#define LBI_T float
#define LBI_TT lbi_ff
#define LBI_U 0x1p-22f
#include "scaled.inc"

#if LB_FP64
#define LBI_T double
#define LBI_TT lbi_dd
#define LBI_U 0x1p-51
#include "scaled.inc"
#endif
