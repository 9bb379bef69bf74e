// Generated from f32.sollya.
#pragma once

// erf(v) / v in v^2, up to where erf rounds to 1.
// At the nodes, weighted error: under 2^-49.7.
LBI_TABLE double lbi_erf_numerator[] = {
    0x1.20dd750429b6dp0,   0x1.960ce09d981a6p-3,  0x1.eb25dba06c4b5p-5,  0x1.59decd7a925bfp-8,
    0x1.465e04b69b961p-11, 0x1.0afaef3ef1a46p-15, 0x1.e36d715586798p-20, 0x1.956e30ed1b314p-25,
    0x1.12ce49e4b439bp-30, 0x1.82125b0cf1d2fp-39,
};
LBI_TABLE double lbi_erf_denominator[] = {
    0x1p0,
    0x1.04a13d7bffb6p-1,
    0x1.f70c1281c241fp-4,
    0x1.2f706dec7ba78p-6,
    0x1.fb07cdb5ac66ep-10,
    0x1.32086b44245d2p-13,
    0x1.0c7bcb112d5ep-17,
    0x1.4b676452d658dp-22,
    0x1.032866d6d424fp-27,
    0x1.5fbeddbf7b48fp-34,
};

// erfc(v) e^(v^2), up to where erfc rounds to 0.
// At the nodes, weighted error: under 2^-52.1.
LBI_TABLE double lbi_erfc_numerator[] = {
    0x1.0000000000001p0,  0x1.f0a4ecf47deffp0,  0x1.de1bab6fc75dep0,
    0x1.2115e7cbd61bdp0,  0x1.da8d5efb79386p-2, 0x1.0d7624fa81d08p-3,
    0x1.9db376302e553p-6, 0x1.8a9f000f82fc5p-9, 0x1.6a64f6ceaa1c3p-13,
};
LBI_TABLE double lbi_erfc_denominator[] = {
    0x1p0,
    0x1.88c130fc53d97p1,
    0x1.151d7790dca58p2,
    0x1.d97553d207eap1,
    0x1.0ec7b403b2408p1,
    0x1.aff083f62915fp-1,
    0x1.e312957a044cap-3,
    0x1.6fe3343d9f5acp-5,
    0x1.5db94dc17d2bep-8,
    0x1.4129e607df33fp-12,
};
