// Generated from f32.sollya.
#pragma once

#define LBI_CBRT_SEED_BIAS (0x1.5288ep30f)

// (1 - h)^(-1/3), for |h| <= 0.103.
// Relative error: under 2^-18.8.
LBI_TABLE float lbi_cbrt_terms[] = {
    0x1.ffffbcp-1f,
    0x1.555402p-2f,
    0x1.ca426ap-3f,
    0x1.658dc6p-3f,
};
