// Generated from nofp64.sollya.
#pragma once

// Relative error: under 2^-8.8.
LBI_TABLE float lbi_ff_inverse_root_seed[] = {
    0x1.bfbf6ap0f, -0x1.1f81a6p0f, 0x1.d50b72p-2f, -0x1.7f2618p-4f, 0x1.e6f72ap-8f,
};
