// Generated from scripts/coefficients/atan2.sollya.
#ifndef LASTBIT_COEFFICIENTS_ATAN2_H
#define LASTBIT_COEFFICIENTS_ATAN2_H

#define LBI_ATAN2_EIGHTH_TURN (0x1.921fb54p-1)
#define LBI_ATAN2_EIGHTH_TURN_EXCESS (0x1.5b37e1d194dd7p-31)

// atan(t) / t in t^2, for |t| <= tan(pi/8).
// Relative error: under 2^-30.6.
static __constant double lbi_atan2_estimate[] = {
    0x1.fffffffad018fp-1,  -0x1.555544119f73ep-2, 0x1.99903f1101d55p-3,
    -0x1.23a2f275527ddp-3, 0x1.b1157b5a73fddp-4,  -0x1.ee57009972a86p-5,
};

// The same over pi.
// Relative error: under 2^-30.6.
static __constant double lbi_atan2pi_estimate[] = {
    0x1.45f306d94f29bp-2,  -0x1.b299488021bb9p-4, 0x1.04bc777b64p-4,
    -0x1.7352b94c3697ep-5, 0x1.13b5b44cb7aebp-5,  -0x1.3ab4decbc56ffp-6,
};

// r cot(r) in r^2, for |r| <= pi/8 + 2^-20. It is exactly 1 at 0.
// Relative error: under 2^-85.7.
static __constant double lbi_cot_high[] = {
    0x1p0,
    -0x1.5555555555555p-2,
    -0x1.6c16c16c16c17p-6,
    -0x1.1566abc011565p-9,
    -0x1.bbd779334f308p-13,
};
static __constant double lbi_cot_low[] = {
    0, -0x1.5555434087bd6p-56, 0x1.f1d7b4ddb7dp-61, -0x1.f32c20ba88d74p-63, -0x1.5ad3465c18146p-68,
};
static __constant double lbi_cot_tail[] = {
    -0x1.66a8f2bf331cp-16,  -0x1.22805d893f22dp-19, -0x1.d6db100a0f305p-23,
    -0x1.7dabc9c0e57c9p-26, -0x1.344db30954194p-29, -0x1.1145fed289e68p-32,
};

// r cot(pi r) in r^2, for |r| <= 1/8 + 2^-20.
// Relative error: under 2^-85.8.
static __constant double lbi_cotpi_high[] = {
    0x1.45f306dc9c883p-2,  -0x1.0c152382d7366p0,  -0x1.60c8539c1dc14p-1,
    -0x1.4b9a2f342b5b7p-1, -0x1.474740f5844dep-1,
};
static __constant double lbi_cotpi_low[] = {
    -0x1.6b01ec5586e7ep-56, 0x1.ee6928cf79ed5p-54, 0x1.ff0287083aep-62,
    -0x1.409b730213678p-57, -0x1.2e39d6689489p-57,
};
static __constant double lbi_cotpi_tail[] = {
    -0x1.464604648bf0bp-1, -0x1.46078fca04a89p-1, -0x1.45f80ef1b00ddp-1,
    -0x1.45fa570ebe765p-1, -0x1.44d63d9fbfec6p-1, -0x1.636dd4993a768p-1,
};

#endif
