// Generated from f32.sollya.
#pragma once

// sin(pi r) / r in r^2, for |r| <= 1/2.
// Relative error: under 2^-49.6.
LBI_TABLE double lbi_sine_terms[] = {
    0x1.921fb54442d17p1,  -0x1.4abbce625bdeep2,  0x1.466bc67755bb4p1,   -0x1.32d2cce311431p-1,
    0x1.507832c9f725bp-4, -0x1.e3064e6c5ab5fp-8, 0x1.e8a423ce1585fp-12, -0x1.62e02692846p-16,
};

// The same, nudged for the hardest inputs of cos and cospi instead.
// Relative error: under 2^-50.2.
LBI_TABLE double lbi_cosine_terms[] = {
    0x1.921fb54442d15p1,  -0x1.4abbce625bcd3p2,  0x1.466bc6774e987p1,   -0x1.32d2cce0e75cbp-1,
    0x1.50783220dfdeep-4, -0x1.e306163109257p-8, 0x1.e89a648cda5d6p-12, -0x1.623004e2326ddp-16,
};

// tan(pi r) / r as a quotient of polynomials in r^2, for |r| <= 1/4.
// At the nodes, weighted error: under 2^-52.2.
LBI_TABLE double lbi_tangent_numerator[] = {
    0x1.921fb54442d17p1,
    -0x1.fd1f0dd9bb5cfp1,
    0x1.b79731a5cf72ap-1,
    -0x1.722e74253d4b2p-6,
};
LBI_TABLE double lbi_tangent_denominator[] = {
    0x1p0,
    -0x1.2394aae93959bp2,
    0x1.230eae2447ebep1,
    -0x1.9a55ac99fc31dp-3,
};

// Where each range of floats starts, and the part of 1/pi that matters there, as high + low.
LBI_TABLE float lbi_inverse_pi_starts[] = {
    0,
    0x1p50f,
    0x1p76f,
    0x1p102f,
};
LBI_TABLE double lbi_inverse_pi_high[] = {
    0x1.45f306dc9c883p-2,
    0x1.b9391054a7f0ap-27,
    0x1.529fc2757d1f5p-53,
    0x1.d5f47d4d37703p-79,
};
LBI_TABLE double lbi_inverse_pi_low[] = {
    -0x1.6b01ec5417056p-56,
    -0x1.505c1596447e5p-82,
    0x1.a6ee06db14acdp-108,
    0x1.b6295993c439p-133,
};
