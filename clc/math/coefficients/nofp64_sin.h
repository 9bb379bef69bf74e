// Generated from scripts/coefficients/nofp64_sin.sollya.
#ifndef LASTBIT_COEFFICIENTS_NOFP64_SIN_H
#define LASTBIT_COEFFICIENTS_NOFP64_SIN_H

static __constant float lbi_ff_pi[] = {
    0x1.921fb6p1f,
    -0x1.777a5cp-24f,
    -0x1.ee59dap-49f,
};
#define LBI_FF_SHORT_PI_DEFICIT (0x1.544dbp-35f)
#define LBI_FF_SHORT_PI 1686629713
// 2^-86 / (2 pi), 32 bits at a time.
static __constant uint lbi_ff_turns_per_radian[] = {
    0u, 0u, 162u, 4186140238u, 1142237692u, 660066805u, 886948059u, 1653971260u, 1133527550u,
};
// Relative error: under 2^-50.8.
static __constant float lbi_ff_sin_high[] = {
    -0x1.555556p-3f,
    0x1.111112p-7f,
    -0x1.a01a02p-13f,
    0x1.71de34p-19f,
};
static __constant float lbi_ff_sin_low[] = {
    0x1.55555cp-28f,
    -0x1.dde678p-32f,
    0x1.97deap-39f,
    0x1.4849ccp-44f,
};
static __constant float lbi_ff_sin_tail[] = {
    -0x1.ae5dep-26f,
    0x1.5d702ap-33f,
};
// Absolute error: under 2^-51.1.
static __constant float lbi_ff_cos_high[] = {
    0x1.555556p-5f,
    -0x1.6c16c2p-10f,
    0x1.a01a02p-16f,
    -0x1.27e4fp-22f,
};
static __constant float lbi_ff_cos_low[] = {
    -0x1.5554ep-30f,
    0x1.27e478p-35f,
    -0x1.fc7368p-42f,
    0x1.80e1fp-48f,
};
static __constant float lbi_ff_cos_tail[] = {
    0x1.1ee934p-29f,
    -0x1.8f5718p-37f,
};

#endif
