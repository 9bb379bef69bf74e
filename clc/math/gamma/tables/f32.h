// Generated from f32.sollya.
#pragma once

// sin(pi r) / (pi r) in r^2, for |r| <= 1/2.
// Relative error: under 2^-52.5.
LBI_TABLE double lbi_sinc_series[] = {
    0x1p0,
    -0x1.a51a6625306fep0,
    0x1.9f9cb402b20cap-1,
    -0x1.86a8e46cb37b5p-3,
    0x1.ac6803233efebp-6,
    -0x1.3380b33074cd3p-9,
    0x1.3710c82adc8c6p-13,
    -0x1.c361a40e48155p-18,
};

// gamma(1 + y) / 2^((y + 1/2) log2(1 + y / 4) + slope y), for y in [0, 42].
// At the nodes, weighted error: under 2^-54.5.
LBI_TABLE double lbi_tgamma_numerator[] = {
    0x1p0,
    0x1.35530c0488d1ap0,
    0x1.2c4c23b438563p-1,
    0x1.24e348ee08c3bp-3,
    0x1.1f107ecf8825ap-6,
    0x1.c47971ac5f4b8p-11,
};
LBI_TABLE double lbi_tgamma_denominator[] = {
    0x1p0,
    0x1.25fdd1ebd511p1,
    0x1.e7f6102a80f8fp0,
    0x1.779157e2bf911p-1,
    0x1.11b1c6a420d14p-3,
    0x1.33fc9b006b97ep-7,
};
#define LBI_TGAMMA_SLOPE (0x1.1d57135a8fa04p-1)

// (log2(gamma(1 + t)) - (t + 1/2) log2((t + 3) / 4)) / (t - 1), for all t >= 0.
// At the nodes, weighted error: under 2^-52.5.
LBI_TABLE double lbi_lgamma_numerator[] = {
    -0x1.a8ff971810a62p-3, -0x1.d0ca098512de5p-2, 0x1.543b1aec90644p-6, 0x1.c1e08b634a928p-1,
    0x1.028044b17fd47p0,   0x1.057266950e6f4p-1,  0x1.fbacf26a5df62p-4, 0x1.80bceace71355p-7,
};
LBI_TABLE double lbi_lgamma_denominator[] = {
    0x1p0,
    0x1.16f6be7300763p2,
    0x1.fc5e8d9a5bdb2p2,
    0x1.f58e544b1ca14p2,
    0x1.211e498fffe46p2,
    0x1.856231f4929adp0,
    0x1.1bacc35dded21p-2,
    0x1.592d5e940db64p-6,
};
