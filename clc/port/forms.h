// Which of a function's two float forms are compiled. That choice is the profile.
//
//   default  LBI_FORM_F32 alone: float by way of double, which is fastest on a processor
//   nofp64   LBI_FORM_NOFP64 alone: float without double
//   mixed    both: the quick path of nofp64, and where that is unsure, the default's code
//   nofma    as nofp64, and double too, for a device without fma
#pragma once

#if LB_FP64 && !defined(LB_NOFP64) && !defined(LBI_LACKS_FMA)
#define LBI_FORM_F32 1
#else
#define LBI_FORM_F32 0
#endif

#if !LBI_FORM_F32 || defined(LB_MIXED) || (defined(LBI_ON_GPU) && !defined(LB_FAST_FP64))
#define LBI_FORM_NOFP64 1
#else
#define LBI_FORM_NOFP64 0
#endif
