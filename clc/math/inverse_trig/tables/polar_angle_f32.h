// Generated from polar_angle_f32.sollya.
#pragma once

#define LBI_SHORT_PI (0x1.921fb54p1)
#define LBI_SHORT_PI_REST (0x1.10b4611a62633p-29)

// atan(t) / t in t^2, for |t| <= tan(pi/8), then raised by 2^-26 of itself.
// Relative error: under 2^-30.6.
LBI_TABLE double lbi_atan2_estimate[] = {
    0x1.0000003d680c7p0,   -0x1.55554466f4c4ep-2, 0x1.99903f7765e51p-3,
    -0x1.23a2f2be3b3a7p-3, 0x1.b1157bc6b95cap-4,  -0x1.ee57011508688p-5,
};

// The same over pi.
// Relative error: under 2^-30.6.
LBI_TABLE double lbi_atan2pi_estimate[] = {
    0x1.45f3072acbeb6p-2,  -0x1.b29948ecc80dbp-4, 0x1.04bc77bc931dep-4,
    -0x1.7352b9a90b463p-5, 0x1.13b5b491a51bcp-5,  -0x1.3ab4df1a72a7ap-6,
};

// Both with two more terms, and not raised.
// Relative error: under 2^-40.3.
LBI_TABLE double lbi_atan2_lanes[] = {
    0x1.fffffffffe687p-1, -0x1.5555554bf1e19p-2, 0x1.9999907eb239fp-3, -0x1.249098d4b9e0ep-3,
    0x1.c6cd28fc80594p-4, -0x1.705e07c6827dep-4, 0x1.1dcc9c80fdcdp-4,  -0x1.34ebc837bd506p-5,
};
// Relative error: under 2^-40.3.
LBI_TABLE double lbi_atan2pi_lanes[] = {
    0x1.45f306dc9b84bp-2, -0x1.b2995e6f87273p-4, 0x1.04c26617c6e2bp-4, -0x1.74814f1def258p-5,
    0x1.21891af187a35p-5, -0x1.d5051266b77d3p-6, 0x1.6be4113ed51a1p-6, -0x1.895492108f206p-7,
};

// (pole - r^2) r cot(r) in r^2, for |r| <= pi/8 + 2^-20. It is exact at 0.
#define LBI_COT_POLE (0x1.5p3)
// Relative error: under 2^-81.7.
LBI_TABLE double lbi_cot_short[] = {
    0x1.5p3,
    -0x1.2p2,
    0x1.9999998p-4,
};
LBI_TABLE double lbi_cot_rest[] = {
    0,
    -0x1.2c97f6e8be3cep-69,
    0x1.999999a321009p-32,
    -0x1.a9fdbf85b5ecp-55,
    -0x1.bbd779332a7b2p-14,
    -0x1.ae64569b8e839p-17,
    -0x1.69f870128a726p-20,
    -0x1.27fb44f387424p-23,
    -0x1.df84eb1c3c5f4p-27,
    -0x1.a5a4ca0bca23ap-30,
};

// (pole - r^2) r cot(pi r) in r^2, for |r| <= 1/8 + 2^-20.
#define LBI_COTPI_POLE (0x1.1p0)
// Relative error: under 2^-81.7.
LBI_TABLE double lbi_cotpi_short[] = {
    0x1.5a52374p-2,
    -0x1.6e53378p0,
    0x1.42aadc4p-2,
};
LBI_TABLE double lbi_cotpi_rest[] = {
    0x1.4cca159f26fa8p-31, 0x1.ba8686f4077f4p-29, 0x1.f9d9eb9db978cp-30, 0x1.d205d2bebc52dp-11,
    -0x1.02185d0af8ae8p-5, -0x1.36323b6eafd35p-5, -0x1.422036fc62dd2p-5, -0x1.4505a2fc1faccp-5,
    -0x1.44d074a1b0d63p-5, -0x1.6092057dd6242p-5,
};
