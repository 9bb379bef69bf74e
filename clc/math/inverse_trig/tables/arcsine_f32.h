// Generated from arcsine_f32.sollya.
#pragma once

// asin(t) / t in t^2, for |t| <= 1/2.
// Relative error: under 2^-51.9.
LBI_TABLE double lbi_asin_terms[] = {
    0x1.ffffffffffffep-1, 0x1.55555555578d8p-3, 0x1.3333332ff3062p-4,  0x1.6db6dd4a1cf35p-5,
    0x1.f1c68febaa972p-6, 0x1.6e97d1831958ep-6, 0x1.1ba452fded352p-6,  0x1.d5c365980a8f8p-7,
    0x1.3162db52531f7p-7, 0x1.2de51f606775ap-6, -0x1.88922b2984d76p-7, 0x1.03cca53d9e26cp-5,
};

// The same over pi.
// Relative error: under 2^-51.1.
LBI_TABLE double lbi_asinpi_terms[] = {
    0x1.45f306dc9c882p-2, 0x1.b2995e7b7e756p-5, 0x1.8723a1d12f828p-6,  0x1.d1a45564b9544p-7,
    0x1.3ce4ceaa0e22ap-7, 0x1.d2c305898dca1p-8, 0x1.692212e28655p-8,   0x1.2b22cc73e8412p-8,
    0x1.8427b8685849ep-9, 0x1.815522d1578f3p-8, -0x1.f6df982e0b356p-9, 0x1.4b50c2e72eff1p-7,
};

#define LBI_RIGHT_ANGLE_UP (0x1.921fb54442d19p0)
