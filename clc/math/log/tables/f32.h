// Generated from f32.sollya.
#pragma once

// Relative error: under 2^-52.3.
LBI_TABLE double lbi_log2_series[] = {
    0x1.71547652b82ffp1,  0x1.ec709dc39cd0ap-1, 0x1.2776c51673dfdp-1, 0x1.a61756a7bcd63p-2,
    0x1.484fa15ed8d7bp-2, 0x1.0bb8e24a8415p-2,  0x1.f16ce3c60e8fp-3,
};
