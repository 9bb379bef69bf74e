// Generated from scripts/coefficients/constants.sollya.
#ifndef LASTBIT_COEFFICIENTS_CONSTANTS_H
#define LASTBIT_COEFFICIENTS_CONSTANTS_H

#define LB_E_F16 0x4170
#define LB_E_BF16 0x402e
#define LB_E_F32 (0x1.5bf0a8p1f)
#define LB_E_F64 (0x1.5bf0a8b145769p1)
#define LB_EULER_F16 0x389e
#define LB_EULER_BF16 0x3f14
#define LB_EULER_F32 (0x1.2788dp-1f)
#define LB_EULER_F64 (0x1.2788cfc6fb619p-1)
#define LB_FRAC_1_PI_F16 0x3518
#define LB_FRAC_1_PI_BF16 0x3ea3
#define LB_FRAC_1_PI_F32 (0x1.45f306p-2f)
#define LB_FRAC_1_PI_F64 (0x1.45f306dc9c883p-2)
#define LB_FRAC_1_SQRT_PI_F16 0x3883
#define LB_FRAC_1_SQRT_PI_BF16 0x3f10
#define LB_FRAC_1_SQRT_PI_F32 (0x1.20dd76p-1f)
#define LB_FRAC_1_SQRT_PI_F64 (0x1.20dd750429b6dp-1)
#define LB_FRAC_SQRT_2_F16 0x39a8
#define LB_FRAC_SQRT_2_BF16 0x3f35
#define LB_FRAC_SQRT_2_F32 (0x1.6a09e6p-1f)
#define LB_FRAC_SQRT_2_F64 (0x1.6a09e667f3bcdp-1)
#define LB_FRAC_SQRT_3_F16 0x389e
#define LB_FRAC_SQRT_3_BF16 0x3f14
#define LB_FRAC_SQRT_3_F32 (0x1.279a74p-1f)
#define LB_FRAC_SQRT_3_F64 (0x1.279a74590331cp-1)
#define LB_GOLDEN_RATIO_F16 0x3e79
#define LB_GOLDEN_RATIO_BF16 0x3fcf
#define LB_GOLDEN_RATIO_F32 (0x1.9e377ap0f)
#define LB_GOLDEN_RATIO_F64 (0x1.9e3779b97f4a8p0)
#define LB_LN_10_F16 0x409b
#define LB_LN_10_BF16 0x4013
#define LB_LN_10_F32 (0x1.26bb1cp1f)
#define LB_LN_10_F64 (0x1.26bb1bbb55516p1)
#define LB_LN_2_F16 0x398c
#define LB_LN_2_BF16 0x3f31
#define LB_LN_2_F32 (0x1.62e43p-1f)
#define LB_LN_2_F64 (0x1.62e42fefa39efp-1)
#define LB_LOG_10_E_F16 0x36f3
#define LB_LOG_10_E_BF16 0x3ede
#define LB_LOG_10_E_F32 (0x1.bcb7b2p-2f)
#define LB_LOG_10_E_F64 (0x1.bcb7b1526e50ep-2)
#define LB_LOG_2_E_F16 0x3dc5
#define LB_LOG_2_E_BF16 0x3fb9
#define LB_LOG_2_E_F32 (0x1.715476p0f)
#define LB_LOG_2_E_F64 (0x1.71547652b82fep0)
#define LB_PI_F16 0x4248
#define LB_PI_BF16 0x4049
#define LB_PI_F32 (0x1.921fb6p1f)
#define LB_PI_F64 (0x1.921fb54442d18p1)
#define LB_SQRT_2_F16 0x3da8
#define LB_SQRT_2_BF16 0x3fb5
#define LB_SQRT_2_F32 (0x1.6a09e6p0f)
#define LB_SQRT_2_F64 (0x1.6a09e667f3bcdp0)
#define LB_SQRT_3_F16 0x3eee
#define LB_SQRT_3_BF16 0x3fde
#define LB_SQRT_3_F32 (0x1.bb67aep0f)
#define LB_SQRT_3_F64 (0x1.bb67ae8584caap0)

#endif
