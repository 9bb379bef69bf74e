// Roots where a runtime fills whole registers with work-items. They stay in float, of which a
// register holds twice as many, and correct the device's own root by one Newton step.
#pragma once

#include "../../../arith/double_word.h"
#include "../../../arith/trial.h"

// A positive result is root (1 + h / 2), for some h within LBI_ROOT_STEP_ERROR of `step`. That
// bound also covers adding it to a step under 2^-19, which loses 2^-43.
typedef struct {
  float root, step;
} lbi_stepped_root;

#define LBI_ROOT_STEP_ERROR 0x1p-38f

LBI_INLINE lbi_float_trial lbi_try_root(lbi_stepped_root x, bool is_in_range) {
  const float above = lbi_fma(x.step + LBI_ROOT_STEP_ERROR, 0.5f * x.root, x.root);
  const float below = lbi_fma(x.step - LBI_ROOT_STEP_ERROR, 0.5f * x.root, x.root);
  return (lbi_float_trial){above, (bool)(is_in_range & (above == below))};
}
