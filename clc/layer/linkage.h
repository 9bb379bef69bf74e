// This folder has what only the layer can give a program, since the host must play along. A source
// gets it from lastbit-layer.cl, and SPIR-V from lastbit-layer.spv.
#pragma once

#pragma OPENCL FP_CONTRACT OFF

#ifdef LB_EXPORT_SYMBOLS
#define LBI_LAYER_API __attribute__((always_inline, overloadable))
#else
#define LBI_LAYER_API LBI_OVERLOAD
#endif
