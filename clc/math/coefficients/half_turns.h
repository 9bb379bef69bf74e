// Generated from scripts/coefficients/half_turns.sollya.
#ifndef LASTBIT_COEFFICIENTS_HALF_TURNS_H
#define LASTBIT_COEFFICIENTS_HALF_TURNS_H

// sin(pi r) / r in r^2, for |r| <= 1/2.
// Relative error: under 2^-51.5.
static __constant double lbi_sine_terms[] = {
    0x1.921fb54442d17p1,  -0x1.4abbce625bdc7p2,  0x1.466bc67753973p1,  -0x1.32d2cce248a0bp-1,
    0x1.5078328a3f2ebp-4, -0x1.e30639e08b20dp-8, 0x1.e8a0d19e0a41p-12, -0x1.62a96b5539802p-16,
};

// The same, nudged for the hardest inputs of cos and cospi instead.
// Relative error: under 2^-51.9.
static __constant double lbi_cosine_terms[] = {
    0x1.921fb54442d17p1,  -0x1.4abbce625bd5cp2,  0x1.466bc67751854p1,   -0x1.32d2cce1c2fbcp-1,
    0x1.507832667bbbbp-4, -0x1.e3062f1f95fd4p-8, 0x1.e89f182925164p-12, -0x1.628bf9ca920dp-16,
};

// tan(pi r) (1/4 - r^2) / r as a quotient of polynomials in r^2, for |r| <= 1/2.
// Weighted error: under 2^-54.6.
static __constant double lbi_tangent_numerator[] = {
    0x1.921fb54442d18p-1,  -0x1.10abe5857abaap0,  0x1.34c0ebc186d9ap-2,
    -0x1.68bb4c14a2567p-6, 0x1.d7a7bc6ed5e19p-13,
};
static __constant double lbi_tangent_denominator[] = {
    0x1p0,
    -0x1.4ac3c24d6aa31p-1,
    0x1.8c3988aa92b5cp-4,
    -0x1.9ffddbebc04bcp-9,
};

// Where each range of floats starts, and the part of 1/pi that matters there, as high + low.
static __constant float lbi_inverse_pi_starts[] = {
    0,
    0x1p50f,
    0x1p76f,
    0x1p102f,
};
static __constant double lbi_inverse_pi_high[] = {
    0x1.45f306dc9c883p-2,
    -0x1.1b1bbead603d9p-29,
    -0x1.5ac07b1505c16p-54,
    -0x1.505c1596447e5p-82,
};
static __constant double lbi_inverse_pi_low[] = {
    -0x1.6b01ec5417056p-56,
    0x1.5f47d4d377037p-83,
    0x1.a6ee06db14acdp-108,
    0x1.b14acc9e21c82p-136,
};

#endif
