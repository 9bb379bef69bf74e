// Generated from scripts/coefficients/pow.sollya.
#ifndef LASTBIT_COEFFICIENTS_POW_H
#define LASTBIT_COEFFICIENTS_POW_H

// Relative error: under 2^-52.3.
static __constant double lbi_pow_log2_coefficients[] = {
    0x1.71547652b82ffp1,  0x1.ec709dc39ccf7p-1, 0x1.2776c5167668ap-1, 0x1.a61756a444d3dp-2,
    0x1.484fa26524df6p-2, 0x1.0bb8bf726e5b1p-2, 0x1.f1704e8582bf7p-3,
};
// Relative error: under 2^-46.0.
static __constant double lbi_pow_exp2_coefficients[] = {
    0x1.0000000000039p0,   0x1.62e42fefa375p-1,   0x1.ebfbdff8157dcp-3,  0x1.c6b08d70d2527p-5,
    0x1.3b2ab72a04cfdp-7,  0x1.5d87fd8f81187p-10, 0x1.43088fda756c2p-13, 0x1.ffce25decf282p-17,
    0x1.63ede2d4aa8a8p-20, 0x1.b3f2d06fb3d8cp-24,
};

#endif
