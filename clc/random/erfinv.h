// The approximation of erfinv that XLA takes from Mike Giles, "Approximating the erfinv function"
// (GPU Computing Gems, 2011). The coefficients are that paper's, and define JAX's normals.
#pragma once

#include "double_functions.h"

LBI_TABLE float lbi_giles_centre_f32[] = {0x1.805c5ep0f,    0x1.f91ec6p-3f,  -0x1.11c9dep-8f,
                                          -0x1.48a81p-10f,  0x1.ca65b6p-13f, -0x1.26b582p-18f,
                                          -0x1.d8e6aep-19f, 0x1.70966cp-22f, 0x1.e2cb1p-26f};
LBI_TABLE float lbi_giles_tail_f32[] = {0x1.6a9efcp1f,   0x1.006db6p0f,   0x1.354afcp-7f,
                                        -0x1.f38baep-8f, 0x1.7824f6p-8f,  -0x1.e17bcep-9f,
                                        0x1.61b8e4p-10f, 0x1.a76ad6p-14f, -0x1.a3e136p-13f};

// In w = -log(1 - x^2), with x^2 rounded as upstream rounds it. The rounding of the
// difference is made up for, where upstream calls log1p.
LBI_SHARED float lbi_giles_erfinv_f32(float x) {
  const float square = lbi_product(x, x);
  const float rest = 1 - square;
  const float w = (square - (1 - rest)) - lbi_random_log(rest);
  const float centre = LBI_HORNER(w - 2.5f, lbi_giles_centre_f32);
  const float tail = LBI_HORNER(lbi_exact_root(w) - 3, lbi_giles_tail_f32);
  return lbi_product(w < 5 ? centre : tail, x);
}

#if LB_FP64
LBI_TABLE double lbi_giles_centre_f64[] = {
    0x1.a755e7c99ae86p0,    0x1.ebd80d9b13e28p-3,   -0x1.8b6c33114f909p-8,  -0x1.845769484fca8p-11,
    0x1.879c2a212f024p-13,  -0x1.d1d1f7b8736f6p-17, -0x1.6e8a5434ae8a2p-20, 0x1.c6b4f5d03b787p-22,
    -0x1.f36cd6d3d46a9p-26, -0x1.1a9e38dc84d6p-28,  0x1.20f47ccf46b3cp-30,  -0x1.dc583d118a561p-35,
    -0x1.c8859c4e5c0afp-37, 0x1.72a22c2d77e2p-39,   -0x1.6f2167040d8e2p-44, -0x1.6d33eed66c487p-45,
    0x1.de4acfd9e26bap-48,  0x1.82e11898132ep-56,   -0x1.33689090a6b96p-53, 0x1.9ba72cd589b91p-57,
    0x1.7b83eef0b7c9fp-60,  -0x1.8ddf93324d327p-63, -0x1.135d2e746e627p-68};
LBI_TABLE double lbi_giles_tail_f64[] = {
    0x1.8abcc380d5a48p1,    0x1.0158a6d641d39p0,    0x1.5ffcfe5b76afcp-8,   -0x1.ebadabb891bbdp-9,
    0x1.468eeca533cf8p-9,   -0x1.ba924132f38b1p-10, 0x1.f3cc55ad40c25p-11,  -0x1.7448a89ef8aa3p-12,
    0x1.932cd54c8a222p-16,  0x1.1e684d0b9188ap-14,  -0x1.8cef1f80281f2p-15, 0x1.a29a0cacdfb23p-17,
    0x1.8860cd5d652f6p-19,  -0x1.0d5db812b5083p-18, 0x1.936388a3790adp-20,  0x1.395abcd554c6cp-26,
    -0x1.2777453dd3955p-22, 0x1.85cbe52878635p-24,  0x1.3040f87dbd932p-29};
LBI_TABLE double lbi_giles_far_tail_f64[] = {
    0x1.3664ddd1ad7fbp2,   0x1.02a30d1fba0dcp0,    -0x1.22ea5df04047cp-13, -0x1.c2f36a8fc5d53p-13,
    0x1.3ebf4eb00938fp-14, -0x1.4a3497e1e0facp-16, 0x1.2fbd29d093d2bp-18,  -0x1.0a8d40ea372ccp-20,
    0x1.ebc8bb824cb54p-23, -0x1.22d220fdf9c3ep-24, 0x1.f4c20e1334af8p-26,  -0x1.0102e495fb9cp-26,
    0x1.05ac6a8fba182p-27, -0x1.0468fb24e2f5fp-28, 0x1.9e6bf2dda45e3p-30,  -0x1.18feec0e38727p-32,
    -0x1.dcec3a7785389p-36};

// XLA's log1p, for x in (-1, 0]. It uses this rational function of the Cephes library beyond its
// interval, where the error shows in a normal's last four bits.
LBI_TABLE double lbi_xla_log1p_numerator[] = {
    0x1.40a202d99830ap4, 0x1.c8e7597479a1p5,   0x1.e798eb86c3351p5,  0x1.de9738b8cb9c9p4,
    0x1.a509f46f4fa53p2, 0x1.fe818a0fe1a83p-2, 0x1.7bc0962b395cap-15};
LBI_TABLE double lbi_xla_log1p_denominator[] = {0x1.e0f304466448ep5,
                                                0x1.b0db13e48e066p7,
                                                0x1.351945dc908a5p8,
                                                0x1.bb86590fcfb56p7,
                                                0x1.4c30b52213498p6,
                                                0x1.e20359e903e37p3,
                                                0x1p0};

LBI_INLINE double lbi_xla_log1p(double x) {
  const double tail = lbi_product(x * (x * x), LBI_RATIONAL(LBI_HORNER, x, lbi_xla_log1p));
  return x > -0x1.a827999fcef32p-2 ? x + lbi_fma(-0.5, x * x, tail) : lbi_random_log(1 + x);
}

LBI_SHARED double lbi_giles_erfinv_f64(double x) {
  const double w = -lbi_xla_log1p(lbi_product(x, -x));
  const double centre = LBI_HORNER(w - 3.125, lbi_giles_centre_f64);
  const double tail = LBI_HORNER(lbi_sqrt(w) - 3.25, lbi_giles_tail_f64);
  const double far_tail = LBI_HORNER(lbi_sqrt(w) - 5, lbi_giles_far_tail_f64);
  return lbi_product(w < 6.25 ? centre : w < 16 ? tail : far_tail, x);
}
#endif
