// Generated from f64.sollya.
#pragma once

// Relative error: under 2^-14.6.
LBI_TABLE double lbi_cbrt_seed_f64[] = {
    0x1.ab85904419654p0,   -0x1.2c41e23e5eb7dp0, 0x1.6416505a6e46ap-1,
    -0x1.c51861064401ep-3, 0x1.d46f7d3355354p-6,
};
#define LBI_INVERSE_CBRT_4 (0x1.428a2f98d728bp-1)
