// What a quick path returns: a result rounded to nearest, and whether that is sure to be right.
#pragma once

#include "bits.h"

#define LBI_T float
#define LBI_TRIAL lbi_float_trial
#include "trial.inc"

#if LB_FP64
#define LBI_T double
#define LBI_TRIAL lbi_double_trial
#include "trial.inc"
#endif
