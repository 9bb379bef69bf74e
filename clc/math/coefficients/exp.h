// Generated from scripts/coefficients/exp.sollya.
#ifndef LASTBIT_COEFFICIENTS_EXP_H
#define LASTBIT_COEFFICIENTS_EXP_H

// 2^r.
// Relative error: under 2^-51.9.
static __constant double lbi_exp2_series[] = {
    0x1p0,
    0x1.62e42fefa3a12p-1,
    0x1.ebfbdff82c42ep-3,
    0x1.c6b08d703e137p-5,
    0x1.3b2ab6fbd73cp-7,
    0x1.5d87fe9b9d8edp-10,
    0x1.4309126af20b9p-13,
    0x1.ffcb5893f61efp-17,
    0x1.62c149b39338p-20,
    0x1.b671ef8241c95p-24,
    0x1.e3a659fd4547bp-28,
};

// (2^r - 1) / r.
// Relative error: under 2^-49.3.
static __constant double lbi_expm1_series[] = {
    0x1.62e42fefa39efp-1,  0x1.ebfbdff82c55p-3,   0x1.c6b08d7045d7fp-5,  0x1.3b2ab6fbb31b3p-7,
    0x1.5d87fe8d4222bp-10, 0x1.430912c7f3bcbp-13, 0x1.ffcb7f6c280d2p-17, 0x1.62c0883255e5bp-20,
    0x1.b64f18379d5c3p-24, 0x1.e4c0fb61c0ad9p-28,
};

// (2^r + 2^-r) / 4, in r^2.
// Relative error: under 2^-58.0.
static __constant double lbi_cosh_series[] = {
    0x1p-1,
    0x1.ebfbdff82c5a5p-4,
    0x1.3b2ab6fb9ff6bp-8,
    0x1.4309130f29b07p-14,
    0x1.62bfc6db60ap-21,
    0x1.e61c921722f3bp-29,
};

// (2^r - 2^-r) / 4r, in r^2.
// Relative error: under 2^-49.3.
static __constant double lbi_sinh_series[] = {
    0x1.62e42fefa39eep-2,  0x1.c6b08d704614ap-6,  0x1.5d87fe8cd08ep-11,
    0x1.ffcb809fc6285p-18, 0x1.b64e04ec0b8b5p-25,
};

// log2(10) is the product of these two, to within 2^-60.
#define LBI_LOG2_OF_10_INTEGER (0x1.3p4)
#define LBI_LOG2_OF_10_FRACTION (0x1.6611a22ed2b52p-3)

#endif
