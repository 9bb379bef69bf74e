// Generated from arctangent_f32.sollya.
#pragma once

#define LBI_TAN_PI_8 (0x1.a827999fcef32p-2)

// atan(t) / t in t^2, for |t| <= tan(pi/8).
// Relative error: under 2^-49.0.
LBI_TABLE double lbi_atan_terms[] = {
    0x1.fffffffffffffp-1, -0x1.5555555550f9cp-2, 0x1.99999992718e9p-3, -0x1.24924708b271fp-3,
    0x1.c71bd0473679ap-4, -0x1.744f18b9cd8cbp-4, 0x1.3a5468382ced8p-4, -0x1.0aa155101ecb9p-4,
    0x1.9ca5b43d587a4p-5, -0x1.a1b40cf251c2dp-6,
};

// The same over pi.
// Relative error: under 2^-48.2.
LBI_TABLE double lbi_atanpi_terms[] = {
    0x1.45f306dc9c883p-2, -0x1.b2995e7b77142p-4, 0x1.04c26bdfa7291p-4, -0x1.74837306a259p-5,
    0x1.21bb2fecc101cp-5, -0x1.da09ef496059ap-6, 0x1.90365ddd2b191p-6, -0x1.536bc67321031p-6,
    0x1.0669105ca599dp-6, -0x1.08f8d51bb02a1p-7,
};
