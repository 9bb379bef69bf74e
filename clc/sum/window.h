// The quick path for arrays. Its error is zero: it gives a block's exact sum, or says that it
// cannot.
//
// A window has a few levels, each with a grid 2^W times finer than the last. With p fraction bits,
// W < p, and a grid g, a level's anchor is a = 1.5 * 2^p g, around which numbers are g apart. For
// |x| <= 2^(W-1) g, let t be x + a rounded to nearest. Then
//   h = t - a is exact, and is g times the difference of their bit patterns, at most 2^(W-1) g;
//   x - h is the error of that rounding, so it is exact, and at most g / 2 for the next level.
// So the patterns are added as integers, which compilers vectorise.
//
// The second level saves a subtraction. Its anchor a' is a multiple of g, so c = (a + a') - t is
// exactly a' - h, and t' = x + c. Then t' - c is x rounded to the second grid, which is exact too.
//
// A product is its rounded value and that one's error. Where the value moves a level, the error is
// at most a quarter of the grid above. So a term moves a level by at most 1.5 * 2^(W-1) steps, and
// 2^10 terms stay below 2^31 in float and 2^61 in double.
//
// The sum is exact if every first t lay within 2^(W-1) steps of its anchor, which no infinity or
// NaN does, and every last level took all that was left. Both are tested.
#pragma once

#include "accumulator.h"

#define LBI_BLOCK_TERMS 1024
#define LBI_T_LEVELS LBI_BY_TYPE(3, 2)
#define LBI_T_LEVEL_BITS LBI_BY_TYPE(21, 51)
#define LBI_T_WINDOW LBI_BY_TYPE(lbi_window_f32, lbi_window_f64)

#define LBI_T float
#include "window.inc"

#if LB_FP64
#define LBI_T double
#include "window.inc"
#endif
