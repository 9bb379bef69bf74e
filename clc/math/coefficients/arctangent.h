// Generated from scripts/coefficients/arctangent.sollya.
#ifndef LASTBIT_COEFFICIENTS_ARCTANGENT_H
#define LASTBIT_COEFFICIENTS_ARCTANGENT_H

#define LBI_TAN_PI_8 (0x1.a827999fcef32p-2)

// atan(t) / t in t^2, for |t| <= tan(pi/8).
// Relative error: under 2^-51.7.
static __constant double lbi_atan_terms[] = {
    0x1.0000000000001p0,  -0x1.5555555555301p-2, 0x1.99999999475ccp-3, -0x1.24924904ebb3dp-3,
    0x1.c71c65a73884fp-4, -0x1.745bbfee915fbp-4, 0x1.3afc0c067576ep-4, -0x1.1003e76411065p-4,
    0x1.d248a64d52fcp-5,  -0x1.64f7251b6eb9cp-5, 0x1.5c04f44987a69p-6,
};

// The same over pi.
// Relative error: under 2^-52.9.
static __constant double lbi_atanpi_terms[] = {
    0x1.45f306dc9c882p-2, -0x1.b2995e7b7aec1p-4, 0x1.04c26be35a65fp-4, -0x1.74837556f885fp-5,
    0x1.21bb8abafa779p-5, -0x1.da19b074e32f4p-6, 0x1.9109ae67dcae6p-6, -0x1.5a3e25baf3faep-6,
    0x1.2864ba3deb578p-6, -0x1.c429f73bce9d9p-7, 0x1.b5ed1884afcacp-8,
};

#endif
