// Generated from f32.sollya.
#pragma once

// tanh(r log(2) / 2) / r, in r^2.
// At the nodes, weighted error: under 2^-54.7.
LBI_TABLE double lbi_half_tanh_numerator[] = {
    0x1.62e42fefa39efp-2,
    0x1.2f16d9b651c05p-8,
    0x1.62c65625ce957p-18,
};
LBI_TABLE double lbi_half_tanh_denominator[] = {
    0x1p0,
    0x1.b54e3bd434fe4p-5,
    0x1.e016df6bf9ed8p-13,
};

// (2^r - 1) / r.
// Relative error: under 2^-49.3.
LBI_TABLE double lbi_expm1_series[] = {
    0x1.62e42fefa39efp-1,  0x1.ebfbdff82c55p-3,   0x1.c6b08d7045d7fp-5,  0x1.3b2ab6fbb31b3p-7,
    0x1.5d87fe8d4223fp-10, 0x1.430912c7f3944p-13, 0x1.ffcb7f6c1ee03p-17, 0x1.62c088330e867p-20,
    0x1.b64f1845e1ec7p-24, 0x1.e4c0f9c27e624p-28,
};

// (2^r + 2^-r) / 4, in r^2.
// Relative error: under 2^-58.0.
LBI_TABLE double lbi_cosh_series[] = {
    0x1p-1,
    0x1.ebfbdff82c5a5p-4,
    0x1.3b2ab6fb9ff6bp-8,
    0x1.4309130f29b07p-14,
    0x1.62bfc6db609fap-21,
    0x1.e61c92172478ap-29,
};

// (2^r - 2^-r) / 4r, in r^2.
// Relative error: under 2^-49.1.
LBI_TABLE double lbi_sinh_series[] = {
    0x1.62e42fefa39eep-2,  0x1.c6b08d7045d59p-6,  0x1.5d87fe8d49d51p-11,
    0x1.ffcb7f50ad503p-18, 0x1.b64f356d132c3p-25,
};

// log2(10) is the product of these two, to within 2^-60.
#define LBI_LOG2_OF_10_INTEGER (0x1.3p4)
#define LBI_LOG2_OF_10_FRACTION (0x1.6611a22ed2b52p-3)
