// Included once for each type LBI_IMAGE, whose coordinates have LBI_LANES. If it takes samplers, it
// has LBI_AXES. It may have LBI_HAS_LAYERS and LBI_IS_DEPTH.

#ifdef LBI_IS_DEPTH
#define LBI_COLOUR float
#define LBI_COLOUR_OF(v) (v).x
#else
#define LBI_COLOUR float4
#define LBI_COLOUR_OF(v) (v)
#endif

#define LBI_READS __read_only
#define LBI_WRITES __write_only
#include "unsampled.inc"

#if __OPENCL_C_VERSION__ == 200 || \
    (__OPENCL_C_VERSION__ > 200 && defined(__opencl_c_read_write_images))
#define LBI_READS __read_write
#define LBI_WRITES __read_write
#include "unsampled.inc"
#endif

#ifdef LBI_AXES
#define LBI_T int
#include "sampled.inc"
#define LBI_T float
#include "sampled.inc"
#endif

#undef LBI_COLOUR
#undef LBI_COLOUR_OF
#undef LBI_IMAGE
#undef LBI_LANES
#undef LBI_AXES
#undef LBI_HAS_LAYERS
#undef LBI_IS_DEPTH
