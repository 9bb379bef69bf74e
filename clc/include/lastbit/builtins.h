// The exact and common builtins, lb_<name>_<type>. f16 is a ushort bit pattern.
// The build generates this file from clc/functions.toml.
// clang-format off
#ifndef LASTBIT_BUILTINS_H
#define LASTBIT_BUILTINS_H

#include "config.h"

LBI_CHEAP_API ushort lb_ceil_f16(ushort x);
LBI_CHEAP_API float lb_ceil_f32(float x);
#if LB_FP64
LBI_CHEAP_API double lb_ceil_f64(double x);
#endif
LBI_CHEAP_API ushort lb_floor_f16(ushort x);
LBI_CHEAP_API float lb_floor_f32(float x);
#if LB_FP64
LBI_CHEAP_API double lb_floor_f64(double x);
#endif
LBI_CHEAP_API ushort lb_rint_f16(ushort x);
LBI_CHEAP_API float lb_rint_f32(float x);
#if LB_FP64
LBI_CHEAP_API double lb_rint_f64(double x);
#endif
LBI_CHEAP_API ushort lb_trunc_f16(ushort x);
LBI_CHEAP_API float lb_trunc_f32(float x);
#if LB_FP64
LBI_CHEAP_API double lb_trunc_f64(double x);
#endif
LBI_CHEAP_API ushort lb_fabs_f16(ushort x);
LBI_CHEAP_API float lb_fabs_f32(float x);
#if LB_FP64
LBI_CHEAP_API double lb_fabs_f64(double x);
#endif
LBI_CHEAP_API ushort lb_fma_f16(ushort a, ushort b, ushort c);
LBI_CHEAP_API float lb_fma_f32(float a, float b, float c);
#if LB_FP64
LBI_CHEAP_API double lb_fma_f64(double a, double b, double c);
#endif
LB_API ushort lb_copysign_f16(ushort x, ushort y);
LB_API float lb_copysign_f32(float x, float y);
#if LB_FP64
LB_API double lb_copysign_f64(double x, double y);
#endif
LB_API ushort lb_round_f16(ushort x);
LB_API float lb_round_f32(float x);
#if LB_FP64
LB_API double lb_round_f64(double x);
#endif
LB_API ushort lb_fract_f16(ushort x, __private ushort* whole);
LB_API float lb_fract_f32(float x, __private float* whole);
#if LB_FP64
LB_API double lb_fract_f64(double x, __private double* whole);
#endif
LB_API ushort lb_modf_f16(ushort x, __private ushort* whole);
LB_API float lb_modf_f32(float x, __private float* whole);
#if LB_FP64
LB_API double lb_modf_f64(double x, __private double* whole);
#endif
LB_API ushort lb_frexp_f16(ushort x, __private int* exponent);
LB_API float lb_frexp_f32(float x, __private int* exponent);
#if LB_FP64
LB_API double lb_frexp_f64(double x, __private int* exponent);
#endif
LB_API ushort lb_ldexp_f16(ushort x, int n);
LB_API float lb_ldexp_f32(float x, int n);
#if LB_FP64
LB_API double lb_ldexp_f64(double x, int n);
#endif
LB_API int lb_ilogb_f16(ushort x);
LB_API int lb_ilogb_f32(float x);
#if LB_FP64
LB_API int lb_ilogb_f64(double x);
#endif
LB_API ushort lb_logb_f16(ushort x);
LB_API float lb_logb_f32(float x);
#if LB_FP64
LB_API double lb_logb_f64(double x);
#endif
LB_API ushort lb_nextafter_f16(ushort x, ushort y);
LB_API float lb_nextafter_f32(float x, float y);
#if LB_FP64
LB_API double lb_nextafter_f64(double x, double y);
#endif
LB_API ushort lb_nan_f16(ushort code);
LB_API float lb_nan_f32(uint code);
#if LB_FP64
LB_API double lb_nan_f64(ulong code);
#endif
LB_API ushort lb_fmod_f16(ushort x, ushort y);
LB_API float lb_fmod_f32(float x, float y);
#if LB_FP64
LB_API double lb_fmod_f64(double x, double y);
#endif
LB_API ushort lb_remainder_f16(ushort x, ushort y);
LB_API float lb_remainder_f32(float x, float y);
#if LB_FP64
LB_API double lb_remainder_f64(double x, double y);
#endif
LB_API ushort lb_remquo_f16(ushort x, ushort y, __private int* quotient);
LB_API float lb_remquo_f32(float x, float y, __private int* quotient);
#if LB_FP64
LB_API double lb_remquo_f64(double x, double y, __private int* quotient);
#endif
LB_API ushort lb_fdim_f16(ushort x, ushort y);
LB_API float lb_fdim_f32(float x, float y);
#if LB_FP64
LB_API double lb_fdim_f64(double x, double y);
#endif
LB_API ushort lb_fmax_f16(ushort x, ushort y);
LB_API float lb_fmax_f32(float x, float y);
#if LB_FP64
LB_API double lb_fmax_f64(double x, double y);
#endif
LB_API ushort lb_fmin_f16(ushort x, ushort y);
LB_API float lb_fmin_f32(float x, float y);
#if LB_FP64
LB_API double lb_fmin_f64(double x, double y);
#endif
LB_API ushort lb_maxmag_f16(ushort x, ushort y);
LB_API float lb_maxmag_f32(float x, float y);
#if LB_FP64
LB_API double lb_maxmag_f64(double x, double y);
#endif
LB_API ushort lb_minmag_f16(ushort x, ushort y);
LB_API float lb_minmag_f32(float x, float y);
#if LB_FP64
LB_API double lb_minmag_f64(double x, double y);
#endif
LB_API ushort lb_max_f16(ushort x, ushort y);
LB_API float lb_max_f32(float x, float y);
#if LB_FP64
LB_API double lb_max_f64(double x, double y);
#endif
LB_API ushort lb_min_f16(ushort x, ushort y);
LB_API float lb_min_f32(float x, float y);
#if LB_FP64
LB_API double lb_min_f64(double x, double y);
#endif
LB_API ushort lb_clamp_f16(ushort x, ushort low, ushort high);
LB_API float lb_clamp_f32(float x, float low, float high);
#if LB_FP64
LB_API double lb_clamp_f64(double x, double low, double high);
#endif
LB_API ushort lb_sign_f16(ushort x);
LB_API float lb_sign_f32(float x);
#if LB_FP64
LB_API double lb_sign_f64(double x);
#endif
LB_API ushort lb_step_f16(ushort edge, ushort x);
LB_API float lb_step_f32(float edge, float x);
#if LB_FP64
LB_API double lb_step_f64(double edge, double x);
#endif
LB_API ushort lb_smoothstep_f16(ushort edge0, ushort edge1, ushort x);
LB_API float lb_smoothstep_f32(float edge0, float edge1, float x);
#if LB_FP64
LB_API double lb_smoothstep_f64(double edge0, double edge1, double x);
#endif
LB_API ushort lb_mix_f16(ushort x, ushort y, ushort a);
LB_API float lb_mix_f32(float x, float y, float a);
#if LB_FP64
LB_API double lb_mix_f64(double x, double y, double a);
#endif
LB_API ushort lb_degrees_f16(ushort x);
LB_API float lb_degrees_f32(float x);
#if LB_FP64
LB_API double lb_degrees_f64(double x);
#endif
LB_API ushort lb_radians_f16(ushort x);
LB_API float lb_radians_f32(float x);
#if LB_FP64
LB_API double lb_radians_f64(double x);
#endif
LBI_CHEAP_API ushort lb_mad_f16(ushort a, ushort b, ushort c);
LBI_CHEAP_API float lb_mad_f32(float a, float b, float c);
#if LB_FP64
LBI_CHEAP_API double lb_mad_f64(double a, double b, double c);
#endif

#endif
