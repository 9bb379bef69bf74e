// lb_<function> for each type and its vectors, which give the scalar's bits.
// The build generates this file from clc/functions.toml.
// clang-format off
#ifndef LASTBIT_OVERLOADS_H
#define LASTBIT_OVERLOADS_H

#include "symbols.h"

LB_API void lbi_x4_lb_exp_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_exp_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_exp(float x) { return lb_exp_f32(x); }
LBI_OVERLOAD float2 lb_exp(float2 x) { return (float2)(lb_exp(x.s0), lb_exp(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_exp(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_exp_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_exp(float3 x) { return lb_exp(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_exp(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_exp_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_exp(float16 x) { return (float16)(lb_exp(x.lo), lb_exp(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_exp(half x) { return as_half(lb_exp_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_exp(half2 x) { return (half2)(lb_exp(x.s0), lb_exp(x.s1)); }
LBI_OVERLOAD half4 lb_exp(half4 x) { return (half4)(lb_exp(x.lo), lb_exp(x.hi)); }
LBI_OVERLOAD half3 lb_exp(half3 x) { return (half3)(lb_exp(x.s0), lb_exp(x.s1), lb_exp(x.s2)); }
LBI_OVERLOAD half8 lb_exp(half8 x) { return (half8)(lb_exp(x.lo), lb_exp(x.hi)); }
LBI_OVERLOAD half16 lb_exp(half16 x) { return (half16)(lb_exp(x.lo), lb_exp(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_exp_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_exp_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_exp(double x) { return lb_exp_f64(x); }
LBI_OVERLOAD double2 lb_exp(double2 x) { return (double2)(lb_exp(x.s0), lb_exp(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_exp(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_exp_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_exp(double3 x) { return lb_exp(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_exp(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_exp_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_exp(double16 x) { return (double16)(lb_exp(x.lo), lb_exp(x.hi)); }
#endif
LB_API void lbi_x4_lb_exp2_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_exp2_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_exp2(float x) { return lb_exp2_f32(x); }
LBI_OVERLOAD float2 lb_exp2(float2 x) { return (float2)(lb_exp2(x.s0), lb_exp2(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_exp2(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_exp2_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_exp2(float3 x) { return lb_exp2(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_exp2(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_exp2_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_exp2(float16 x) { return (float16)(lb_exp2(x.lo), lb_exp2(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_exp2(half x) { return as_half(lb_exp2_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_exp2(half2 x) { return (half2)(lb_exp2(x.s0), lb_exp2(x.s1)); }
LBI_OVERLOAD half4 lb_exp2(half4 x) { return (half4)(lb_exp2(x.lo), lb_exp2(x.hi)); }
LBI_OVERLOAD half3 lb_exp2(half3 x) { return (half3)(lb_exp2(x.s0), lb_exp2(x.s1), lb_exp2(x.s2)); }
LBI_OVERLOAD half8 lb_exp2(half8 x) { return (half8)(lb_exp2(x.lo), lb_exp2(x.hi)); }
LBI_OVERLOAD half16 lb_exp2(half16 x) { return (half16)(lb_exp2(x.lo), lb_exp2(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_exp2_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_exp2_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_exp2(double x) { return lb_exp2_f64(x); }
LBI_OVERLOAD double2 lb_exp2(double2 x) { return (double2)(lb_exp2(x.s0), lb_exp2(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_exp2(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_exp2_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_exp2(double3 x) { return lb_exp2(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_exp2(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_exp2_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_exp2(double16 x) { return (double16)(lb_exp2(x.lo), lb_exp2(x.hi)); }
#endif
LB_API void lbi_x4_lb_exp10_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_exp10_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_exp10(float x) { return lb_exp10_f32(x); }
LBI_OVERLOAD float2 lb_exp10(float2 x) { return (float2)(lb_exp10(x.s0), lb_exp10(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_exp10(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_exp10_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_exp10(float3 x) { return lb_exp10(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_exp10(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_exp10_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_exp10(float16 x) { return (float16)(lb_exp10(x.lo), lb_exp10(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_exp10(half x) { return as_half(lb_exp10_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_exp10(half2 x) { return (half2)(lb_exp10(x.s0), lb_exp10(x.s1)); }
LBI_OVERLOAD half4 lb_exp10(half4 x) { return (half4)(lb_exp10(x.lo), lb_exp10(x.hi)); }
LBI_OVERLOAD half3 lb_exp10(half3 x) { return (half3)(lb_exp10(x.s0), lb_exp10(x.s1), lb_exp10(x.s2)); }
LBI_OVERLOAD half8 lb_exp10(half8 x) { return (half8)(lb_exp10(x.lo), lb_exp10(x.hi)); }
LBI_OVERLOAD half16 lb_exp10(half16 x) { return (half16)(lb_exp10(x.lo), lb_exp10(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_exp10_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_exp10_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_exp10(double x) { return lb_exp10_f64(x); }
LBI_OVERLOAD double2 lb_exp10(double2 x) { return (double2)(lb_exp10(x.s0), lb_exp10(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_exp10(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_exp10_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_exp10(double3 x) { return lb_exp10(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_exp10(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_exp10_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_exp10(double16 x) { return (double16)(lb_exp10(x.lo), lb_exp10(x.hi)); }
#endif
LB_API void lbi_x4_lb_expm1_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_expm1_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_expm1(float x) { return lb_expm1_f32(x); }
LBI_OVERLOAD float2 lb_expm1(float2 x) { return (float2)(lb_expm1(x.s0), lb_expm1(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_expm1(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_expm1_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_expm1(float3 x) { return lb_expm1(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_expm1(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_expm1_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_expm1(float16 x) { return (float16)(lb_expm1(x.lo), lb_expm1(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_expm1(half x) { return as_half(lb_expm1_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_expm1(half2 x) { return (half2)(lb_expm1(x.s0), lb_expm1(x.s1)); }
LBI_OVERLOAD half4 lb_expm1(half4 x) { return (half4)(lb_expm1(x.lo), lb_expm1(x.hi)); }
LBI_OVERLOAD half3 lb_expm1(half3 x) { return (half3)(lb_expm1(x.s0), lb_expm1(x.s1), lb_expm1(x.s2)); }
LBI_OVERLOAD half8 lb_expm1(half8 x) { return (half8)(lb_expm1(x.lo), lb_expm1(x.hi)); }
LBI_OVERLOAD half16 lb_expm1(half16 x) { return (half16)(lb_expm1(x.lo), lb_expm1(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_expm1_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_expm1_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_expm1(double x) { return lb_expm1_f64(x); }
LBI_OVERLOAD double2 lb_expm1(double2 x) { return (double2)(lb_expm1(x.s0), lb_expm1(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_expm1(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_expm1_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_expm1(double3 x) { return lb_expm1(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_expm1(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_expm1_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_expm1(double16 x) { return (double16)(lb_expm1(x.lo), lb_expm1(x.hi)); }
#endif
LB_API void lbi_x4_lb_log_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_log_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_log(float x) { return lb_log_f32(x); }
LBI_OVERLOAD float2 lb_log(float2 x) { return (float2)(lb_log(x.s0), lb_log(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_log(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_log_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_log(float3 x) { return lb_log(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_log(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_log_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_log(float16 x) { return (float16)(lb_log(x.lo), lb_log(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_log(half x) { return as_half(lb_log_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_log(half2 x) { return (half2)(lb_log(x.s0), lb_log(x.s1)); }
LBI_OVERLOAD half4 lb_log(half4 x) { return (half4)(lb_log(x.lo), lb_log(x.hi)); }
LBI_OVERLOAD half3 lb_log(half3 x) { return (half3)(lb_log(x.s0), lb_log(x.s1), lb_log(x.s2)); }
LBI_OVERLOAD half8 lb_log(half8 x) { return (half8)(lb_log(x.lo), lb_log(x.hi)); }
LBI_OVERLOAD half16 lb_log(half16 x) { return (half16)(lb_log(x.lo), lb_log(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_log_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_log_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_log(double x) { return lb_log_f64(x); }
LBI_OVERLOAD double2 lb_log(double2 x) { return (double2)(lb_log(x.s0), lb_log(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_log(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_log_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_log(double3 x) { return lb_log(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_log(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_log_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_log(double16 x) { return (double16)(lb_log(x.lo), lb_log(x.hi)); }
#endif
LB_API void lbi_x4_lb_log2_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_log2_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_log2(float x) { return lb_log2_f32(x); }
LBI_OVERLOAD float2 lb_log2(float2 x) { return (float2)(lb_log2(x.s0), lb_log2(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_log2(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_log2_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_log2(float3 x) { return lb_log2(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_log2(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_log2_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_log2(float16 x) { return (float16)(lb_log2(x.lo), lb_log2(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_log2(half x) { return as_half(lb_log2_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_log2(half2 x) { return (half2)(lb_log2(x.s0), lb_log2(x.s1)); }
LBI_OVERLOAD half4 lb_log2(half4 x) { return (half4)(lb_log2(x.lo), lb_log2(x.hi)); }
LBI_OVERLOAD half3 lb_log2(half3 x) { return (half3)(lb_log2(x.s0), lb_log2(x.s1), lb_log2(x.s2)); }
LBI_OVERLOAD half8 lb_log2(half8 x) { return (half8)(lb_log2(x.lo), lb_log2(x.hi)); }
LBI_OVERLOAD half16 lb_log2(half16 x) { return (half16)(lb_log2(x.lo), lb_log2(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_log2_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_log2_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_log2(double x) { return lb_log2_f64(x); }
LBI_OVERLOAD double2 lb_log2(double2 x) { return (double2)(lb_log2(x.s0), lb_log2(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_log2(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_log2_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_log2(double3 x) { return lb_log2(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_log2(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_log2_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_log2(double16 x) { return (double16)(lb_log2(x.lo), lb_log2(x.hi)); }
#endif
LB_API void lbi_x4_lb_log10_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_log10_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_log10(float x) { return lb_log10_f32(x); }
LBI_OVERLOAD float2 lb_log10(float2 x) { return (float2)(lb_log10(x.s0), lb_log10(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_log10(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_log10_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_log10(float3 x) { return lb_log10(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_log10(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_log10_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_log10(float16 x) { return (float16)(lb_log10(x.lo), lb_log10(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_log10(half x) { return as_half(lb_log10_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_log10(half2 x) { return (half2)(lb_log10(x.s0), lb_log10(x.s1)); }
LBI_OVERLOAD half4 lb_log10(half4 x) { return (half4)(lb_log10(x.lo), lb_log10(x.hi)); }
LBI_OVERLOAD half3 lb_log10(half3 x) { return (half3)(lb_log10(x.s0), lb_log10(x.s1), lb_log10(x.s2)); }
LBI_OVERLOAD half8 lb_log10(half8 x) { return (half8)(lb_log10(x.lo), lb_log10(x.hi)); }
LBI_OVERLOAD half16 lb_log10(half16 x) { return (half16)(lb_log10(x.lo), lb_log10(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_log10_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_log10_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_log10(double x) { return lb_log10_f64(x); }
LBI_OVERLOAD double2 lb_log10(double2 x) { return (double2)(lb_log10(x.s0), lb_log10(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_log10(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_log10_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_log10(double3 x) { return lb_log10(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_log10(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_log10_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_log10(double16 x) { return (double16)(lb_log10(x.lo), lb_log10(x.hi)); }
#endif
LB_API void lbi_x4_lb_log1p_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_log1p_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_log1p(float x) { return lb_log1p_f32(x); }
LBI_OVERLOAD float2 lb_log1p(float2 x) { return (float2)(lb_log1p(x.s0), lb_log1p(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_log1p(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_log1p_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_log1p(float3 x) { return lb_log1p(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_log1p(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_log1p_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_log1p(float16 x) { return (float16)(lb_log1p(x.lo), lb_log1p(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_log1p(half x) { return as_half(lb_log1p_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_log1p(half2 x) { return (half2)(lb_log1p(x.s0), lb_log1p(x.s1)); }
LBI_OVERLOAD half4 lb_log1p(half4 x) { return (half4)(lb_log1p(x.lo), lb_log1p(x.hi)); }
LBI_OVERLOAD half3 lb_log1p(half3 x) { return (half3)(lb_log1p(x.s0), lb_log1p(x.s1), lb_log1p(x.s2)); }
LBI_OVERLOAD half8 lb_log1p(half8 x) { return (half8)(lb_log1p(x.lo), lb_log1p(x.hi)); }
LBI_OVERLOAD half16 lb_log1p(half16 x) { return (half16)(lb_log1p(x.lo), lb_log1p(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_log1p_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_log1p_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_log1p(double x) { return lb_log1p_f64(x); }
LBI_OVERLOAD double2 lb_log1p(double2 x) { return (double2)(lb_log1p(x.s0), lb_log1p(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_log1p(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_log1p_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_log1p(double3 x) { return lb_log1p(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_log1p(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_log1p_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_log1p(double16 x) { return (double16)(lb_log1p(x.lo), lb_log1p(x.hi)); }
#endif
#if defined(LBI_MASKS_BRANCHES)
LB_API float lbi_x1_lb_sin_f32(float x);
#define lb_sin_f32 lbi_x1_lb_sin_f32
#endif
LB_API void lbi_x4_lb_sin_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_sin_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_sin(float x) { return lb_sin_f32(x); }
LBI_OVERLOAD float2 lb_sin(float2 x) { return (float2)(lb_sin(x.s0), lb_sin(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_sin(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_sin_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_sin(float3 x) { return lb_sin(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_sin(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_sin_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_sin(float16 x) { return (float16)(lb_sin(x.lo), lb_sin(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_sin(half x) { return as_half(lb_sin_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_sin(half2 x) { return (half2)(lb_sin(x.s0), lb_sin(x.s1)); }
LBI_OVERLOAD half4 lb_sin(half4 x) { return (half4)(lb_sin(x.lo), lb_sin(x.hi)); }
LBI_OVERLOAD half3 lb_sin(half3 x) { return (half3)(lb_sin(x.s0), lb_sin(x.s1), lb_sin(x.s2)); }
LBI_OVERLOAD half8 lb_sin(half8 x) { return (half8)(lb_sin(x.lo), lb_sin(x.hi)); }
LBI_OVERLOAD half16 lb_sin(half16 x) { return (half16)(lb_sin(x.lo), lb_sin(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_sin_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_sin_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_sin(double x) { return lb_sin_f64(x); }
LBI_OVERLOAD double2 lb_sin(double2 x) { return (double2)(lb_sin(x.s0), lb_sin(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_sin(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_sin_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_sin(double3 x) { return lb_sin(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_sin(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_sin_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_sin(double16 x) { return (double16)(lb_sin(x.lo), lb_sin(x.hi)); }
#endif
#if defined(LBI_MASKS_BRANCHES)
LB_API float lbi_x1_lb_cos_f32(float x);
#define lb_cos_f32 lbi_x1_lb_cos_f32
#endif
LB_API void lbi_x4_lb_cos_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_cos_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_cos(float x) { return lb_cos_f32(x); }
LBI_OVERLOAD float2 lb_cos(float2 x) { return (float2)(lb_cos(x.s0), lb_cos(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_cos(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_cos_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_cos(float3 x) { return lb_cos(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_cos(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_cos_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_cos(float16 x) { return (float16)(lb_cos(x.lo), lb_cos(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_cos(half x) { return as_half(lb_cos_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_cos(half2 x) { return (half2)(lb_cos(x.s0), lb_cos(x.s1)); }
LBI_OVERLOAD half4 lb_cos(half4 x) { return (half4)(lb_cos(x.lo), lb_cos(x.hi)); }
LBI_OVERLOAD half3 lb_cos(half3 x) { return (half3)(lb_cos(x.s0), lb_cos(x.s1), lb_cos(x.s2)); }
LBI_OVERLOAD half8 lb_cos(half8 x) { return (half8)(lb_cos(x.lo), lb_cos(x.hi)); }
LBI_OVERLOAD half16 lb_cos(half16 x) { return (half16)(lb_cos(x.lo), lb_cos(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_cos_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_cos_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_cos(double x) { return lb_cos_f64(x); }
LBI_OVERLOAD double2 lb_cos(double2 x) { return (double2)(lb_cos(x.s0), lb_cos(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_cos(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_cos_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_cos(double3 x) { return lb_cos(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_cos(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_cos_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_cos(double16 x) { return (double16)(lb_cos(x.lo), lb_cos(x.hi)); }
#endif
#if defined(LBI_MASKS_BRANCHES)
LB_API float lbi_x1_lb_tan_f32(float x);
#define lb_tan_f32 lbi_x1_lb_tan_f32
#endif
LB_API void lbi_x4_lb_tan_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_tan_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_tan(float x) { return lb_tan_f32(x); }
LBI_OVERLOAD float2 lb_tan(float2 x) { return (float2)(lb_tan(x.s0), lb_tan(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_tan(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_tan_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_tan(float3 x) { return lb_tan(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_tan(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_tan_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_tan(float16 x) { return (float16)(lb_tan(x.lo), lb_tan(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_tan(half x) { return as_half(lb_tan_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_tan(half2 x) { return (half2)(lb_tan(x.s0), lb_tan(x.s1)); }
LBI_OVERLOAD half4 lb_tan(half4 x) { return (half4)(lb_tan(x.lo), lb_tan(x.hi)); }
LBI_OVERLOAD half3 lb_tan(half3 x) { return (half3)(lb_tan(x.s0), lb_tan(x.s1), lb_tan(x.s2)); }
LBI_OVERLOAD half8 lb_tan(half8 x) { return (half8)(lb_tan(x.lo), lb_tan(x.hi)); }
LBI_OVERLOAD half16 lb_tan(half16 x) { return (half16)(lb_tan(x.lo), lb_tan(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_tan_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_tan_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_tan(double x) { return lb_tan_f64(x); }
LBI_OVERLOAD double2 lb_tan(double2 x) { return (double2)(lb_tan(x.s0), lb_tan(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_tan(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_tan_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_tan(double3 x) { return lb_tan(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_tan(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_tan_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_tan(double16 x) { return (double16)(lb_tan(x.lo), lb_tan(x.hi)); }
#endif
LB_API void lbi_x4_lb_sinpi_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_sinpi_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_sinpi(float x) { return lb_sinpi_f32(x); }
LBI_OVERLOAD float2 lb_sinpi(float2 x) { return (float2)(lb_sinpi(x.s0), lb_sinpi(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_sinpi(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_sinpi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_sinpi(float3 x) { return lb_sinpi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_sinpi(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_sinpi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_sinpi(float16 x) { return (float16)(lb_sinpi(x.lo), lb_sinpi(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_sinpi(half x) { return as_half(lb_sinpi_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_sinpi(half2 x) { return (half2)(lb_sinpi(x.s0), lb_sinpi(x.s1)); }
LBI_OVERLOAD half4 lb_sinpi(half4 x) { return (half4)(lb_sinpi(x.lo), lb_sinpi(x.hi)); }
LBI_OVERLOAD half3 lb_sinpi(half3 x) { return (half3)(lb_sinpi(x.s0), lb_sinpi(x.s1), lb_sinpi(x.s2)); }
LBI_OVERLOAD half8 lb_sinpi(half8 x) { return (half8)(lb_sinpi(x.lo), lb_sinpi(x.hi)); }
LBI_OVERLOAD half16 lb_sinpi(half16 x) { return (half16)(lb_sinpi(x.lo), lb_sinpi(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_sinpi_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_sinpi_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_sinpi(double x) { return lb_sinpi_f64(x); }
LBI_OVERLOAD double2 lb_sinpi(double2 x) { return (double2)(lb_sinpi(x.s0), lb_sinpi(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_sinpi(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_sinpi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_sinpi(double3 x) { return lb_sinpi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_sinpi(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_sinpi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_sinpi(double16 x) { return (double16)(lb_sinpi(x.lo), lb_sinpi(x.hi)); }
#endif
LB_API void lbi_x4_lb_cospi_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_cospi_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_cospi(float x) { return lb_cospi_f32(x); }
LBI_OVERLOAD float2 lb_cospi(float2 x) { return (float2)(lb_cospi(x.s0), lb_cospi(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_cospi(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_cospi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_cospi(float3 x) { return lb_cospi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_cospi(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_cospi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_cospi(float16 x) { return (float16)(lb_cospi(x.lo), lb_cospi(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_cospi(half x) { return as_half(lb_cospi_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_cospi(half2 x) { return (half2)(lb_cospi(x.s0), lb_cospi(x.s1)); }
LBI_OVERLOAD half4 lb_cospi(half4 x) { return (half4)(lb_cospi(x.lo), lb_cospi(x.hi)); }
LBI_OVERLOAD half3 lb_cospi(half3 x) { return (half3)(lb_cospi(x.s0), lb_cospi(x.s1), lb_cospi(x.s2)); }
LBI_OVERLOAD half8 lb_cospi(half8 x) { return (half8)(lb_cospi(x.lo), lb_cospi(x.hi)); }
LBI_OVERLOAD half16 lb_cospi(half16 x) { return (half16)(lb_cospi(x.lo), lb_cospi(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_cospi_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_cospi_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_cospi(double x) { return lb_cospi_f64(x); }
LBI_OVERLOAD double2 lb_cospi(double2 x) { return (double2)(lb_cospi(x.s0), lb_cospi(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_cospi(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_cospi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_cospi(double3 x) { return lb_cospi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_cospi(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_cospi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_cospi(double16 x) { return (double16)(lb_cospi(x.lo), lb_cospi(x.hi)); }
#endif
LB_API void lbi_x4_lb_tanpi_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_tanpi_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_tanpi(float x) { return lb_tanpi_f32(x); }
LBI_OVERLOAD float2 lb_tanpi(float2 x) { return (float2)(lb_tanpi(x.s0), lb_tanpi(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_tanpi(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_tanpi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_tanpi(float3 x) { return lb_tanpi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_tanpi(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_tanpi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_tanpi(float16 x) { return (float16)(lb_tanpi(x.lo), lb_tanpi(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_tanpi(half x) { return as_half(lb_tanpi_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_tanpi(half2 x) { return (half2)(lb_tanpi(x.s0), lb_tanpi(x.s1)); }
LBI_OVERLOAD half4 lb_tanpi(half4 x) { return (half4)(lb_tanpi(x.lo), lb_tanpi(x.hi)); }
LBI_OVERLOAD half3 lb_tanpi(half3 x) { return (half3)(lb_tanpi(x.s0), lb_tanpi(x.s1), lb_tanpi(x.s2)); }
LBI_OVERLOAD half8 lb_tanpi(half8 x) { return (half8)(lb_tanpi(x.lo), lb_tanpi(x.hi)); }
LBI_OVERLOAD half16 lb_tanpi(half16 x) { return (half16)(lb_tanpi(x.lo), lb_tanpi(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_tanpi_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_tanpi_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_tanpi(double x) { return lb_tanpi_f64(x); }
LBI_OVERLOAD double2 lb_tanpi(double2 x) { return (double2)(lb_tanpi(x.s0), lb_tanpi(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_tanpi(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_tanpi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_tanpi(double3 x) { return lb_tanpi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_tanpi(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_tanpi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_tanpi(double16 x) { return (double16)(lb_tanpi(x.lo), lb_tanpi(x.hi)); }
#endif
LB_API void lbi_x4_lb_asin_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_asin_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_asin(float x) { return lb_asin_f32(x); }
LBI_OVERLOAD float2 lb_asin(float2 x) { return (float2)(lb_asin(x.s0), lb_asin(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_asin(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_asin_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_asin(float3 x) { return lb_asin(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_asin(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_asin_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_asin(float16 x) { return (float16)(lb_asin(x.lo), lb_asin(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_asin(half x) { return as_half(lb_asin_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_asin(half2 x) { return (half2)(lb_asin(x.s0), lb_asin(x.s1)); }
LBI_OVERLOAD half4 lb_asin(half4 x) { return (half4)(lb_asin(x.lo), lb_asin(x.hi)); }
LBI_OVERLOAD half3 lb_asin(half3 x) { return (half3)(lb_asin(x.s0), lb_asin(x.s1), lb_asin(x.s2)); }
LBI_OVERLOAD half8 lb_asin(half8 x) { return (half8)(lb_asin(x.lo), lb_asin(x.hi)); }
LBI_OVERLOAD half16 lb_asin(half16 x) { return (half16)(lb_asin(x.lo), lb_asin(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_asin_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_asin_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_asin(double x) { return lb_asin_f64(x); }
LBI_OVERLOAD double2 lb_asin(double2 x) { return (double2)(lb_asin(x.s0), lb_asin(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_asin(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_asin_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_asin(double3 x) { return lb_asin(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_asin(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_asin_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_asin(double16 x) { return (double16)(lb_asin(x.lo), lb_asin(x.hi)); }
#endif
LB_API void lbi_x4_lb_acos_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_acos_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_acos(float x) { return lb_acos_f32(x); }
LBI_OVERLOAD float2 lb_acos(float2 x) { return (float2)(lb_acos(x.s0), lb_acos(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_acos(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_acos_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_acos(float3 x) { return lb_acos(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_acos(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_acos_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_acos(float16 x) { return (float16)(lb_acos(x.lo), lb_acos(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_acos(half x) { return as_half(lb_acos_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_acos(half2 x) { return (half2)(lb_acos(x.s0), lb_acos(x.s1)); }
LBI_OVERLOAD half4 lb_acos(half4 x) { return (half4)(lb_acos(x.lo), lb_acos(x.hi)); }
LBI_OVERLOAD half3 lb_acos(half3 x) { return (half3)(lb_acos(x.s0), lb_acos(x.s1), lb_acos(x.s2)); }
LBI_OVERLOAD half8 lb_acos(half8 x) { return (half8)(lb_acos(x.lo), lb_acos(x.hi)); }
LBI_OVERLOAD half16 lb_acos(half16 x) { return (half16)(lb_acos(x.lo), lb_acos(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_acos_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_acos_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_acos(double x) { return lb_acos_f64(x); }
LBI_OVERLOAD double2 lb_acos(double2 x) { return (double2)(lb_acos(x.s0), lb_acos(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_acos(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_acos_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_acos(double3 x) { return lb_acos(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_acos(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_acos_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_acos(double16 x) { return (double16)(lb_acos(x.lo), lb_acos(x.hi)); }
#endif
LB_API void lbi_x4_lb_atan_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_atan_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_atan(float x) { return lb_atan_f32(x); }
LBI_OVERLOAD float2 lb_atan(float2 x) { return (float2)(lb_atan(x.s0), lb_atan(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_atan(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_atan_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_atan(float3 x) { return lb_atan(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_atan(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_atan_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_atan(float16 x) { return (float16)(lb_atan(x.lo), lb_atan(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_atan(half x) { return as_half(lb_atan_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_atan(half2 x) { return (half2)(lb_atan(x.s0), lb_atan(x.s1)); }
LBI_OVERLOAD half4 lb_atan(half4 x) { return (half4)(lb_atan(x.lo), lb_atan(x.hi)); }
LBI_OVERLOAD half3 lb_atan(half3 x) { return (half3)(lb_atan(x.s0), lb_atan(x.s1), lb_atan(x.s2)); }
LBI_OVERLOAD half8 lb_atan(half8 x) { return (half8)(lb_atan(x.lo), lb_atan(x.hi)); }
LBI_OVERLOAD half16 lb_atan(half16 x) { return (half16)(lb_atan(x.lo), lb_atan(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_atan_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_atan_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_atan(double x) { return lb_atan_f64(x); }
LBI_OVERLOAD double2 lb_atan(double2 x) { return (double2)(lb_atan(x.s0), lb_atan(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_atan(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_atan_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_atan(double3 x) { return lb_atan(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_atan(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_atan_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_atan(double16 x) { return (double16)(lb_atan(x.lo), lb_atan(x.hi)); }
#endif
LB_API void lbi_x4_lb_asinpi_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_asinpi_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_asinpi(float x) { return lb_asinpi_f32(x); }
LBI_OVERLOAD float2 lb_asinpi(float2 x) { return (float2)(lb_asinpi(x.s0), lb_asinpi(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_asinpi(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_asinpi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_asinpi(float3 x) { return lb_asinpi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_asinpi(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_asinpi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_asinpi(float16 x) { return (float16)(lb_asinpi(x.lo), lb_asinpi(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_asinpi(half x) { return as_half(lb_asinpi_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_asinpi(half2 x) { return (half2)(lb_asinpi(x.s0), lb_asinpi(x.s1)); }
LBI_OVERLOAD half4 lb_asinpi(half4 x) { return (half4)(lb_asinpi(x.lo), lb_asinpi(x.hi)); }
LBI_OVERLOAD half3 lb_asinpi(half3 x) { return (half3)(lb_asinpi(x.s0), lb_asinpi(x.s1), lb_asinpi(x.s2)); }
LBI_OVERLOAD half8 lb_asinpi(half8 x) { return (half8)(lb_asinpi(x.lo), lb_asinpi(x.hi)); }
LBI_OVERLOAD half16 lb_asinpi(half16 x) { return (half16)(lb_asinpi(x.lo), lb_asinpi(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_asinpi_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_asinpi_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_asinpi(double x) { return lb_asinpi_f64(x); }
LBI_OVERLOAD double2 lb_asinpi(double2 x) { return (double2)(lb_asinpi(x.s0), lb_asinpi(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_asinpi(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_asinpi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_asinpi(double3 x) { return lb_asinpi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_asinpi(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_asinpi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_asinpi(double16 x) { return (double16)(lb_asinpi(x.lo), lb_asinpi(x.hi)); }
#endif
LB_API void lbi_x4_lb_acospi_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_acospi_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_acospi(float x) { return lb_acospi_f32(x); }
LBI_OVERLOAD float2 lb_acospi(float2 x) { return (float2)(lb_acospi(x.s0), lb_acospi(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_acospi(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_acospi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_acospi(float3 x) { return lb_acospi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_acospi(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_acospi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_acospi(float16 x) { return (float16)(lb_acospi(x.lo), lb_acospi(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_acospi(half x) { return as_half(lb_acospi_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_acospi(half2 x) { return (half2)(lb_acospi(x.s0), lb_acospi(x.s1)); }
LBI_OVERLOAD half4 lb_acospi(half4 x) { return (half4)(lb_acospi(x.lo), lb_acospi(x.hi)); }
LBI_OVERLOAD half3 lb_acospi(half3 x) { return (half3)(lb_acospi(x.s0), lb_acospi(x.s1), lb_acospi(x.s2)); }
LBI_OVERLOAD half8 lb_acospi(half8 x) { return (half8)(lb_acospi(x.lo), lb_acospi(x.hi)); }
LBI_OVERLOAD half16 lb_acospi(half16 x) { return (half16)(lb_acospi(x.lo), lb_acospi(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_acospi_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_acospi_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_acospi(double x) { return lb_acospi_f64(x); }
LBI_OVERLOAD double2 lb_acospi(double2 x) { return (double2)(lb_acospi(x.s0), lb_acospi(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_acospi(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_acospi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_acospi(double3 x) { return lb_acospi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_acospi(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_acospi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_acospi(double16 x) { return (double16)(lb_acospi(x.lo), lb_acospi(x.hi)); }
#endif
LB_API void lbi_x4_lb_atanpi_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_atanpi_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_atanpi(float x) { return lb_atanpi_f32(x); }
LBI_OVERLOAD float2 lb_atanpi(float2 x) { return (float2)(lb_atanpi(x.s0), lb_atanpi(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_atanpi(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_atanpi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_atanpi(float3 x) { return lb_atanpi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_atanpi(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_atanpi_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_atanpi(float16 x) { return (float16)(lb_atanpi(x.lo), lb_atanpi(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_atanpi(half x) { return as_half(lb_atanpi_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_atanpi(half2 x) { return (half2)(lb_atanpi(x.s0), lb_atanpi(x.s1)); }
LBI_OVERLOAD half4 lb_atanpi(half4 x) { return (half4)(lb_atanpi(x.lo), lb_atanpi(x.hi)); }
LBI_OVERLOAD half3 lb_atanpi(half3 x) { return (half3)(lb_atanpi(x.s0), lb_atanpi(x.s1), lb_atanpi(x.s2)); }
LBI_OVERLOAD half8 lb_atanpi(half8 x) { return (half8)(lb_atanpi(x.lo), lb_atanpi(x.hi)); }
LBI_OVERLOAD half16 lb_atanpi(half16 x) { return (half16)(lb_atanpi(x.lo), lb_atanpi(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_atanpi_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_atanpi_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_atanpi(double x) { return lb_atanpi_f64(x); }
LBI_OVERLOAD double2 lb_atanpi(double2 x) { return (double2)(lb_atanpi(x.s0), lb_atanpi(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_atanpi(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_atanpi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_atanpi(double3 x) { return lb_atanpi(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_atanpi(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_atanpi_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_atanpi(double16 x) { return (double16)(lb_atanpi(x.lo), lb_atanpi(x.hi)); }
#endif
LB_API void lbi_x4_lb_sinh_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_sinh_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_sinh(float x) { return lb_sinh_f32(x); }
LBI_OVERLOAD float2 lb_sinh(float2 x) { return (float2)(lb_sinh(x.s0), lb_sinh(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_sinh(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_sinh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_sinh(float3 x) { return lb_sinh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_sinh(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_sinh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_sinh(float16 x) { return (float16)(lb_sinh(x.lo), lb_sinh(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_sinh(half x) { return as_half(lb_sinh_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_sinh(half2 x) { return (half2)(lb_sinh(x.s0), lb_sinh(x.s1)); }
LBI_OVERLOAD half4 lb_sinh(half4 x) { return (half4)(lb_sinh(x.lo), lb_sinh(x.hi)); }
LBI_OVERLOAD half3 lb_sinh(half3 x) { return (half3)(lb_sinh(x.s0), lb_sinh(x.s1), lb_sinh(x.s2)); }
LBI_OVERLOAD half8 lb_sinh(half8 x) { return (half8)(lb_sinh(x.lo), lb_sinh(x.hi)); }
LBI_OVERLOAD half16 lb_sinh(half16 x) { return (half16)(lb_sinh(x.lo), lb_sinh(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_sinh_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_sinh_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_sinh(double x) { return lb_sinh_f64(x); }
LBI_OVERLOAD double2 lb_sinh(double2 x) { return (double2)(lb_sinh(x.s0), lb_sinh(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_sinh(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_sinh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_sinh(double3 x) { return lb_sinh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_sinh(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_sinh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_sinh(double16 x) { return (double16)(lb_sinh(x.lo), lb_sinh(x.hi)); }
#endif
LB_API void lbi_x4_lb_cosh_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_cosh_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_cosh(float x) { return lb_cosh_f32(x); }
LBI_OVERLOAD float2 lb_cosh(float2 x) { return (float2)(lb_cosh(x.s0), lb_cosh(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_cosh(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_cosh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_cosh(float3 x) { return lb_cosh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_cosh(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_cosh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_cosh(float16 x) { return (float16)(lb_cosh(x.lo), lb_cosh(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_cosh(half x) { return as_half(lb_cosh_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_cosh(half2 x) { return (half2)(lb_cosh(x.s0), lb_cosh(x.s1)); }
LBI_OVERLOAD half4 lb_cosh(half4 x) { return (half4)(lb_cosh(x.lo), lb_cosh(x.hi)); }
LBI_OVERLOAD half3 lb_cosh(half3 x) { return (half3)(lb_cosh(x.s0), lb_cosh(x.s1), lb_cosh(x.s2)); }
LBI_OVERLOAD half8 lb_cosh(half8 x) { return (half8)(lb_cosh(x.lo), lb_cosh(x.hi)); }
LBI_OVERLOAD half16 lb_cosh(half16 x) { return (half16)(lb_cosh(x.lo), lb_cosh(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_cosh_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_cosh_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_cosh(double x) { return lb_cosh_f64(x); }
LBI_OVERLOAD double2 lb_cosh(double2 x) { return (double2)(lb_cosh(x.s0), lb_cosh(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_cosh(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_cosh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_cosh(double3 x) { return lb_cosh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_cosh(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_cosh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_cosh(double16 x) { return (double16)(lb_cosh(x.lo), lb_cosh(x.hi)); }
#endif
LB_API void lbi_x4_lb_tanh_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_tanh_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_tanh(float x) { return lb_tanh_f32(x); }
LBI_OVERLOAD float2 lb_tanh(float2 x) { return (float2)(lb_tanh(x.s0), lb_tanh(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_tanh(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_tanh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_tanh(float3 x) { return lb_tanh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_tanh(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_tanh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_tanh(float16 x) { return (float16)(lb_tanh(x.lo), lb_tanh(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_tanh(half x) { return as_half(lb_tanh_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_tanh(half2 x) { return (half2)(lb_tanh(x.s0), lb_tanh(x.s1)); }
LBI_OVERLOAD half4 lb_tanh(half4 x) { return (half4)(lb_tanh(x.lo), lb_tanh(x.hi)); }
LBI_OVERLOAD half3 lb_tanh(half3 x) { return (half3)(lb_tanh(x.s0), lb_tanh(x.s1), lb_tanh(x.s2)); }
LBI_OVERLOAD half8 lb_tanh(half8 x) { return (half8)(lb_tanh(x.lo), lb_tanh(x.hi)); }
LBI_OVERLOAD half16 lb_tanh(half16 x) { return (half16)(lb_tanh(x.lo), lb_tanh(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_tanh_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_tanh_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_tanh(double x) { return lb_tanh_f64(x); }
LBI_OVERLOAD double2 lb_tanh(double2 x) { return (double2)(lb_tanh(x.s0), lb_tanh(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_tanh(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_tanh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_tanh(double3 x) { return lb_tanh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_tanh(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_tanh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_tanh(double16 x) { return (double16)(lb_tanh(x.lo), lb_tanh(x.hi)); }
#endif
LB_API void lbi_x4_lb_asinh_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_asinh_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_asinh(float x) { return lb_asinh_f32(x); }
LBI_OVERLOAD float2 lb_asinh(float2 x) { return (float2)(lb_asinh(x.s0), lb_asinh(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_asinh(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_asinh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_asinh(float3 x) { return lb_asinh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_asinh(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_asinh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_asinh(float16 x) { return (float16)(lb_asinh(x.lo), lb_asinh(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_asinh(half x) { return as_half(lb_asinh_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_asinh(half2 x) { return (half2)(lb_asinh(x.s0), lb_asinh(x.s1)); }
LBI_OVERLOAD half4 lb_asinh(half4 x) { return (half4)(lb_asinh(x.lo), lb_asinh(x.hi)); }
LBI_OVERLOAD half3 lb_asinh(half3 x) { return (half3)(lb_asinh(x.s0), lb_asinh(x.s1), lb_asinh(x.s2)); }
LBI_OVERLOAD half8 lb_asinh(half8 x) { return (half8)(lb_asinh(x.lo), lb_asinh(x.hi)); }
LBI_OVERLOAD half16 lb_asinh(half16 x) { return (half16)(lb_asinh(x.lo), lb_asinh(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_asinh_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_asinh_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_asinh(double x) { return lb_asinh_f64(x); }
LBI_OVERLOAD double2 lb_asinh(double2 x) { return (double2)(lb_asinh(x.s0), lb_asinh(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_asinh(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_asinh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_asinh(double3 x) { return lb_asinh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_asinh(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_asinh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_asinh(double16 x) { return (double16)(lb_asinh(x.lo), lb_asinh(x.hi)); }
#endif
LB_API void lbi_x4_lb_acosh_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_acosh_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_acosh(float x) { return lb_acosh_f32(x); }
LBI_OVERLOAD float2 lb_acosh(float2 x) { return (float2)(lb_acosh(x.s0), lb_acosh(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_acosh(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_acosh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_acosh(float3 x) { return lb_acosh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_acosh(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_acosh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_acosh(float16 x) { return (float16)(lb_acosh(x.lo), lb_acosh(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_acosh(half x) { return as_half(lb_acosh_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_acosh(half2 x) { return (half2)(lb_acosh(x.s0), lb_acosh(x.s1)); }
LBI_OVERLOAD half4 lb_acosh(half4 x) { return (half4)(lb_acosh(x.lo), lb_acosh(x.hi)); }
LBI_OVERLOAD half3 lb_acosh(half3 x) { return (half3)(lb_acosh(x.s0), lb_acosh(x.s1), lb_acosh(x.s2)); }
LBI_OVERLOAD half8 lb_acosh(half8 x) { return (half8)(lb_acosh(x.lo), lb_acosh(x.hi)); }
LBI_OVERLOAD half16 lb_acosh(half16 x) { return (half16)(lb_acosh(x.lo), lb_acosh(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_acosh_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_acosh_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_acosh(double x) { return lb_acosh_f64(x); }
LBI_OVERLOAD double2 lb_acosh(double2 x) { return (double2)(lb_acosh(x.s0), lb_acosh(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_acosh(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_acosh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_acosh(double3 x) { return lb_acosh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_acosh(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_acosh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_acosh(double16 x) { return (double16)(lb_acosh(x.lo), lb_acosh(x.hi)); }
#endif
LB_API void lbi_x4_lb_atanh_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_atanh_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_atanh(float x) { return lb_atanh_f32(x); }
LBI_OVERLOAD float2 lb_atanh(float2 x) { return (float2)(lb_atanh(x.s0), lb_atanh(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_atanh(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_atanh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_atanh(float3 x) { return lb_atanh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_atanh(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_atanh_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_atanh(float16 x) { return (float16)(lb_atanh(x.lo), lb_atanh(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_atanh(half x) { return as_half(lb_atanh_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_atanh(half2 x) { return (half2)(lb_atanh(x.s0), lb_atanh(x.s1)); }
LBI_OVERLOAD half4 lb_atanh(half4 x) { return (half4)(lb_atanh(x.lo), lb_atanh(x.hi)); }
LBI_OVERLOAD half3 lb_atanh(half3 x) { return (half3)(lb_atanh(x.s0), lb_atanh(x.s1), lb_atanh(x.s2)); }
LBI_OVERLOAD half8 lb_atanh(half8 x) { return (half8)(lb_atanh(x.lo), lb_atanh(x.hi)); }
LBI_OVERLOAD half16 lb_atanh(half16 x) { return (half16)(lb_atanh(x.lo), lb_atanh(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_atanh_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_atanh_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_atanh(double x) { return lb_atanh_f64(x); }
LBI_OVERLOAD double2 lb_atanh(double2 x) { return (double2)(lb_atanh(x.s0), lb_atanh(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_atanh(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_atanh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_atanh(double3 x) { return lb_atanh(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_atanh(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_atanh_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_atanh(double16 x) { return (double16)(lb_atanh(x.lo), lb_atanh(x.hi)); }
#endif
LB_API void lbi_x4_lb_erf_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_erf_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_erf(float x) { return lb_erf_f32(x); }
LBI_OVERLOAD float2 lb_erf(float2 x) { return (float2)(lb_erf(x.s0), lb_erf(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_erf(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_erf_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_erf(float3 x) { return lb_erf(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_erf(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_erf_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_erf(float16 x) { return (float16)(lb_erf(x.lo), lb_erf(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_erf(half x) { return as_half(lb_erf_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_erf(half2 x) { return (half2)(lb_erf(x.s0), lb_erf(x.s1)); }
LBI_OVERLOAD half4 lb_erf(half4 x) { return (half4)(lb_erf(x.lo), lb_erf(x.hi)); }
LBI_OVERLOAD half3 lb_erf(half3 x) { return (half3)(lb_erf(x.s0), lb_erf(x.s1), lb_erf(x.s2)); }
LBI_OVERLOAD half8 lb_erf(half8 x) { return (half8)(lb_erf(x.lo), lb_erf(x.hi)); }
LBI_OVERLOAD half16 lb_erf(half16 x) { return (half16)(lb_erf(x.lo), lb_erf(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_erf_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_erf_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_erf(double x) { return lb_erf_f64(x); }
LBI_OVERLOAD double2 lb_erf(double2 x) { return (double2)(lb_erf(x.s0), lb_erf(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_erf(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_erf_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_erf(double3 x) { return lb_erf(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_erf(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_erf_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_erf(double16 x) { return (double16)(lb_erf(x.lo), lb_erf(x.hi)); }
#endif
LB_API void lbi_x4_lb_erfc_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_erfc_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_erfc(float x) { return lb_erfc_f32(x); }
LBI_OVERLOAD float2 lb_erfc(float2 x) { return (float2)(lb_erfc(x.s0), lb_erfc(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_erfc(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_erfc_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_erfc(float3 x) { return lb_erfc(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_erfc(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_erfc_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_erfc(float16 x) { return (float16)(lb_erfc(x.lo), lb_erfc(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_erfc(half x) { return as_half(lb_erfc_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_erfc(half2 x) { return (half2)(lb_erfc(x.s0), lb_erfc(x.s1)); }
LBI_OVERLOAD half4 lb_erfc(half4 x) { return (half4)(lb_erfc(x.lo), lb_erfc(x.hi)); }
LBI_OVERLOAD half3 lb_erfc(half3 x) { return (half3)(lb_erfc(x.s0), lb_erfc(x.s1), lb_erfc(x.s2)); }
LBI_OVERLOAD half8 lb_erfc(half8 x) { return (half8)(lb_erfc(x.lo), lb_erfc(x.hi)); }
LBI_OVERLOAD half16 lb_erfc(half16 x) { return (half16)(lb_erfc(x.lo), lb_erfc(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_erfc_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_erfc_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_erfc(double x) { return lb_erfc_f64(x); }
LBI_OVERLOAD double2 lb_erfc(double2 x) { return (double2)(lb_erfc(x.s0), lb_erfc(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_erfc(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_erfc_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_erfc(double3 x) { return lb_erfc(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_erfc(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_erfc_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_erfc(double16 x) { return (double16)(lb_erfc(x.lo), lb_erfc(x.hi)); }
#endif
LB_API void lbi_x4_lb_tgamma_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_tgamma_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_tgamma(float x) { return lb_tgamma_f32(x); }
LBI_OVERLOAD float2 lb_tgamma(float2 x) { return (float2)(lb_tgamma(x.s0), lb_tgamma(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_tgamma(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_tgamma_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_tgamma(float3 x) { return lb_tgamma(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_tgamma(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_tgamma_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_tgamma(float16 x) { return (float16)(lb_tgamma(x.lo), lb_tgamma(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_tgamma(half x) { return as_half(lb_tgamma_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_tgamma(half2 x) { return (half2)(lb_tgamma(x.s0), lb_tgamma(x.s1)); }
LBI_OVERLOAD half4 lb_tgamma(half4 x) { return (half4)(lb_tgamma(x.lo), lb_tgamma(x.hi)); }
LBI_OVERLOAD half3 lb_tgamma(half3 x) { return (half3)(lb_tgamma(x.s0), lb_tgamma(x.s1), lb_tgamma(x.s2)); }
LBI_OVERLOAD half8 lb_tgamma(half8 x) { return (half8)(lb_tgamma(x.lo), lb_tgamma(x.hi)); }
LBI_OVERLOAD half16 lb_tgamma(half16 x) { return (half16)(lb_tgamma(x.lo), lb_tgamma(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_tgamma_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_tgamma_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_tgamma(double x) { return lb_tgamma_f64(x); }
LBI_OVERLOAD double2 lb_tgamma(double2 x) { return (double2)(lb_tgamma(x.s0), lb_tgamma(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_tgamma(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_tgamma_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_tgamma(double3 x) { return lb_tgamma(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_tgamma(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_tgamma_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_tgamma(double16 x) { return (double16)(lb_tgamma(x.lo), lb_tgamma(x.hi)); }
#endif
LB_API void lbi_x4_lb_lgamma_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_lgamma_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_lgamma(float x) { return lb_lgamma_f32(x); }
LBI_OVERLOAD float2 lb_lgamma(float2 x) { return (float2)(lb_lgamma(x.s0), lb_lgamma(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_lgamma(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_lgamma_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_lgamma(float3 x) { return lb_lgamma(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_lgamma(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_lgamma_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_lgamma(float16 x) { return (float16)(lb_lgamma(x.lo), lb_lgamma(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_lgamma(half x) { return as_half(lb_lgamma_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_lgamma(half2 x) { return (half2)(lb_lgamma(x.s0), lb_lgamma(x.s1)); }
LBI_OVERLOAD half4 lb_lgamma(half4 x) { return (half4)(lb_lgamma(x.lo), lb_lgamma(x.hi)); }
LBI_OVERLOAD half3 lb_lgamma(half3 x) { return (half3)(lb_lgamma(x.s0), lb_lgamma(x.s1), lb_lgamma(x.s2)); }
LBI_OVERLOAD half8 lb_lgamma(half8 x) { return (half8)(lb_lgamma(x.lo), lb_lgamma(x.hi)); }
LBI_OVERLOAD half16 lb_lgamma(half16 x) { return (half16)(lb_lgamma(x.lo), lb_lgamma(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_lgamma_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_lgamma_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_lgamma(double x) { return lb_lgamma_f64(x); }
LBI_OVERLOAD double2 lb_lgamma(double2 x) { return (double2)(lb_lgamma(x.s0), lb_lgamma(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_lgamma(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_lgamma_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_lgamma(double3 x) { return lb_lgamma(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_lgamma(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_lgamma_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_lgamma(double16 x) { return (double16)(lb_lgamma(x.lo), lb_lgamma(x.hi)); }
#endif
LB_API void lbi_x4_lb_cbrt_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_cbrt_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_cbrt(float x) { return lb_cbrt_f32(x); }
LBI_OVERLOAD float2 lb_cbrt(float2 x) { return (float2)(lb_cbrt(x.s0), lb_cbrt(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_cbrt(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_cbrt_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_cbrt(float3 x) { return lb_cbrt(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_cbrt(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_cbrt_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_cbrt(float16 x) { return (float16)(lb_cbrt(x.lo), lb_cbrt(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_cbrt(half x) { return as_half(lb_cbrt_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_cbrt(half2 x) { return (half2)(lb_cbrt(x.s0), lb_cbrt(x.s1)); }
LBI_OVERLOAD half4 lb_cbrt(half4 x) { return (half4)(lb_cbrt(x.lo), lb_cbrt(x.hi)); }
LBI_OVERLOAD half3 lb_cbrt(half3 x) { return (half3)(lb_cbrt(x.s0), lb_cbrt(x.s1), lb_cbrt(x.s2)); }
LBI_OVERLOAD half8 lb_cbrt(half8 x) { return (half8)(lb_cbrt(x.lo), lb_cbrt(x.hi)); }
LBI_OVERLOAD half16 lb_cbrt(half16 x) { return (half16)(lb_cbrt(x.lo), lb_cbrt(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_cbrt_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_cbrt_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_cbrt(double x) { return lb_cbrt_f64(x); }
LBI_OVERLOAD double2 lb_cbrt(double2 x) { return (double2)(lb_cbrt(x.s0), lb_cbrt(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_cbrt(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_cbrt_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_cbrt(double3 x) { return lb_cbrt(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_cbrt(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_cbrt_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_cbrt(double16 x) { return (double16)(lb_cbrt(x.lo), lb_cbrt(x.hi)); }
#endif
LB_API void lbi_x4_lb_sqrt_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_sqrt_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_sqrt(float x) { return lb_sqrt_f32(x); }
LBI_OVERLOAD float2 lb_sqrt(float2 x) { return (float2)(lb_sqrt(x.s0), lb_sqrt(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_sqrt(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_sqrt_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_sqrt(float3 x) { return lb_sqrt(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_sqrt(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_sqrt_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_sqrt(float16 x) { return (float16)(lb_sqrt(x.lo), lb_sqrt(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_sqrt(half x) { return as_half(lb_sqrt_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_sqrt(half2 x) { return (half2)(lb_sqrt(x.s0), lb_sqrt(x.s1)); }
LBI_OVERLOAD half4 lb_sqrt(half4 x) { return (half4)(lb_sqrt(x.lo), lb_sqrt(x.hi)); }
LBI_OVERLOAD half3 lb_sqrt(half3 x) { return (half3)(lb_sqrt(x.s0), lb_sqrt(x.s1), lb_sqrt(x.s2)); }
LBI_OVERLOAD half8 lb_sqrt(half8 x) { return (half8)(lb_sqrt(x.lo), lb_sqrt(x.hi)); }
LBI_OVERLOAD half16 lb_sqrt(half16 x) { return (half16)(lb_sqrt(x.lo), lb_sqrt(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_sqrt_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_sqrt_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_sqrt(double x) { return lb_sqrt_f64(x); }
LBI_OVERLOAD double2 lb_sqrt(double2 x) { return (double2)(lb_sqrt(x.s0), lb_sqrt(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_sqrt(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_sqrt_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_sqrt(double3 x) { return lb_sqrt(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_sqrt(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_sqrt_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_sqrt(double16 x) { return (double16)(lb_sqrt(x.lo), lb_sqrt(x.hi)); }
#endif
LB_API void lbi_x4_lb_rsqrt_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_rsqrt_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_rsqrt(float x) { return lb_rsqrt_f32(x); }
LBI_OVERLOAD float2 lb_rsqrt(float2 x) { return (float2)(lb_rsqrt(x.s0), lb_rsqrt(x.s1)); }
LBI_GROUP_OVERLOAD float4 lb_rsqrt(float4 x) { union { float4 all; float lane[4]; } a = {x}; lbi_x4_lb_rsqrt_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float3 lb_rsqrt(float3 x) { return lb_rsqrt(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_rsqrt(float8 x) { union { float8 all; float lane[8]; } a = {x}; lbi_x8_lb_rsqrt_f32(a.lane, a.lane); return a.all; }
LBI_OVERLOAD float16 lb_rsqrt(float16 x) { return (float16)(lb_rsqrt(x.lo), lb_rsqrt(x.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_rsqrt(half x) { return as_half(lb_rsqrt_f16(as_ushort(x))); }
LBI_OVERLOAD half2 lb_rsqrt(half2 x) { return (half2)(lb_rsqrt(x.s0), lb_rsqrt(x.s1)); }
LBI_OVERLOAD half4 lb_rsqrt(half4 x) { return (half4)(lb_rsqrt(x.lo), lb_rsqrt(x.hi)); }
LBI_OVERLOAD half3 lb_rsqrt(half3 x) { return (half3)(lb_rsqrt(x.s0), lb_rsqrt(x.s1), lb_rsqrt(x.s2)); }
LBI_OVERLOAD half8 lb_rsqrt(half8 x) { return (half8)(lb_rsqrt(x.lo), lb_rsqrt(x.hi)); }
LBI_OVERLOAD half16 lb_rsqrt(half16 x) { return (half16)(lb_rsqrt(x.lo), lb_rsqrt(x.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_rsqrt_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_rsqrt_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_rsqrt(double x) { return lb_rsqrt_f64(x); }
LBI_OVERLOAD double2 lb_rsqrt(double2 x) { return (double2)(lb_rsqrt(x.s0), lb_rsqrt(x.s1)); }
LBI_GROUP_OVERLOAD double4 lb_rsqrt(double4 x) { union { double4 all; double lane[4]; } a = {x}; lbi_x4_lb_rsqrt_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double3 lb_rsqrt(double3 x) { return lb_rsqrt(x.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_rsqrt(double8 x) { union { double8 all; double lane[8]; } a = {x}; lbi_x8_lb_rsqrt_f64(a.lane, a.lane); return a.all; }
LBI_OVERLOAD double16 lb_rsqrt(double16 x) { return (double16)(lb_rsqrt(x.lo), lb_rsqrt(x.hi)); }
#endif
LB_API void lbi_x4_lb_hypot_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_hypot_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_hypot(float x, float y) { return lb_hypot_f32(x, y); }
LBI_OVERLOAD float2 lb_hypot(float2 x, float2 y) { return (float2)(lb_hypot(x.s0, y.s0), lb_hypot(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD float4 lb_hypot(float4 x, float4 y) { union { float4 all; float lane[4]; } a = {x}; union { float4 all; float lane[4]; } b = {y}; lbi_x4_lb_hypot_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float3 lb_hypot(float3 x, float3 y) { return lb_hypot(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_hypot(float8 x, float8 y) { union { float8 all; float lane[8]; } a = {x}; union { float8 all; float lane[8]; } b = {y}; lbi_x8_lb_hypot_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float16 lb_hypot(float16 x, float16 y) { return (float16)(lb_hypot(x.lo, y.lo), lb_hypot(x.hi, y.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_hypot(half x, half y) { return as_half(lb_hypot_f16(as_ushort(x), as_ushort(y))); }
LBI_OVERLOAD half2 lb_hypot(half2 x, half2 y) { return (half2)(lb_hypot(x.s0, y.s0), lb_hypot(x.s1, y.s1)); }
LBI_OVERLOAD half4 lb_hypot(half4 x, half4 y) { return (half4)(lb_hypot(x.lo, y.lo), lb_hypot(x.hi, y.hi)); }
LBI_OVERLOAD half3 lb_hypot(half3 x, half3 y) { return (half3)(lb_hypot(x.s0, y.s0), lb_hypot(x.s1, y.s1), lb_hypot(x.s2, y.s2)); }
LBI_OVERLOAD half8 lb_hypot(half8 x, half8 y) { return (half8)(lb_hypot(x.lo, y.lo), lb_hypot(x.hi, y.hi)); }
LBI_OVERLOAD half16 lb_hypot(half16 x, half16 y) { return (half16)(lb_hypot(x.lo, y.lo), lb_hypot(x.hi, y.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_hypot_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_hypot_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_hypot(double x, double y) { return lb_hypot_f64(x, y); }
LBI_OVERLOAD double2 lb_hypot(double2 x, double2 y) { return (double2)(lb_hypot(x.s0, y.s0), lb_hypot(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD double4 lb_hypot(double4 x, double4 y) { union { double4 all; double lane[4]; } a = {x}; union { double4 all; double lane[4]; } b = {y}; lbi_x4_lb_hypot_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double3 lb_hypot(double3 x, double3 y) { return lb_hypot(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_hypot(double8 x, double8 y) { union { double8 all; double lane[8]; } a = {x}; union { double8 all; double lane[8]; } b = {y}; lbi_x8_lb_hypot_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double16 lb_hypot(double16 x, double16 y) { return (double16)(lb_hypot(x.lo, y.lo), lb_hypot(x.hi, y.hi)); }
#endif
#if defined(LBI_MASKS_BRANCHES)
LB_API float lbi_x1_lb_atan2_f32(float x, float y);
#define lb_atan2_f32 lbi_x1_lb_atan2_f32
#endif
LB_API void lbi_x4_lb_atan2_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_atan2_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_atan2(float x, float y) { return lb_atan2_f32(x, y); }
LBI_OVERLOAD float2 lb_atan2(float2 x, float2 y) { return (float2)(lb_atan2(x.s0, y.s0), lb_atan2(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD float4 lb_atan2(float4 x, float4 y) { union { float4 all; float lane[4]; } a = {x}; union { float4 all; float lane[4]; } b = {y}; lbi_x4_lb_atan2_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float3 lb_atan2(float3 x, float3 y) { return lb_atan2(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_atan2(float8 x, float8 y) { union { float8 all; float lane[8]; } a = {x}; union { float8 all; float lane[8]; } b = {y}; lbi_x8_lb_atan2_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float16 lb_atan2(float16 x, float16 y) { return (float16)(lb_atan2(x.lo, y.lo), lb_atan2(x.hi, y.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_atan2(half x, half y) { return as_half(lb_atan2_f16(as_ushort(x), as_ushort(y))); }
LBI_OVERLOAD half2 lb_atan2(half2 x, half2 y) { return (half2)(lb_atan2(x.s0, y.s0), lb_atan2(x.s1, y.s1)); }
LBI_OVERLOAD half4 lb_atan2(half4 x, half4 y) { return (half4)(lb_atan2(x.lo, y.lo), lb_atan2(x.hi, y.hi)); }
LBI_OVERLOAD half3 lb_atan2(half3 x, half3 y) { return (half3)(lb_atan2(x.s0, y.s0), lb_atan2(x.s1, y.s1), lb_atan2(x.s2, y.s2)); }
LBI_OVERLOAD half8 lb_atan2(half8 x, half8 y) { return (half8)(lb_atan2(x.lo, y.lo), lb_atan2(x.hi, y.hi)); }
LBI_OVERLOAD half16 lb_atan2(half16 x, half16 y) { return (half16)(lb_atan2(x.lo, y.lo), lb_atan2(x.hi, y.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_atan2_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_atan2_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_atan2(double x, double y) { return lb_atan2_f64(x, y); }
LBI_OVERLOAD double2 lb_atan2(double2 x, double2 y) { return (double2)(lb_atan2(x.s0, y.s0), lb_atan2(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD double4 lb_atan2(double4 x, double4 y) { union { double4 all; double lane[4]; } a = {x}; union { double4 all; double lane[4]; } b = {y}; lbi_x4_lb_atan2_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double3 lb_atan2(double3 x, double3 y) { return lb_atan2(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_atan2(double8 x, double8 y) { union { double8 all; double lane[8]; } a = {x}; union { double8 all; double lane[8]; } b = {y}; lbi_x8_lb_atan2_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double16 lb_atan2(double16 x, double16 y) { return (double16)(lb_atan2(x.lo, y.lo), lb_atan2(x.hi, y.hi)); }
#endif
#if defined(LBI_MASKS_BRANCHES)
LB_API float lbi_x1_lb_atan2pi_f32(float x, float y);
#define lb_atan2pi_f32 lbi_x1_lb_atan2pi_f32
#endif
LB_API void lbi_x4_lb_atan2pi_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_atan2pi_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_atan2pi(float x, float y) { return lb_atan2pi_f32(x, y); }
LBI_OVERLOAD float2 lb_atan2pi(float2 x, float2 y) { return (float2)(lb_atan2pi(x.s0, y.s0), lb_atan2pi(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD float4 lb_atan2pi(float4 x, float4 y) { union { float4 all; float lane[4]; } a = {x}; union { float4 all; float lane[4]; } b = {y}; lbi_x4_lb_atan2pi_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float3 lb_atan2pi(float3 x, float3 y) { return lb_atan2pi(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_atan2pi(float8 x, float8 y) { union { float8 all; float lane[8]; } a = {x}; union { float8 all; float lane[8]; } b = {y}; lbi_x8_lb_atan2pi_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float16 lb_atan2pi(float16 x, float16 y) { return (float16)(lb_atan2pi(x.lo, y.lo), lb_atan2pi(x.hi, y.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_atan2pi(half x, half y) { return as_half(lb_atan2pi_f16(as_ushort(x), as_ushort(y))); }
LBI_OVERLOAD half2 lb_atan2pi(half2 x, half2 y) { return (half2)(lb_atan2pi(x.s0, y.s0), lb_atan2pi(x.s1, y.s1)); }
LBI_OVERLOAD half4 lb_atan2pi(half4 x, half4 y) { return (half4)(lb_atan2pi(x.lo, y.lo), lb_atan2pi(x.hi, y.hi)); }
LBI_OVERLOAD half3 lb_atan2pi(half3 x, half3 y) { return (half3)(lb_atan2pi(x.s0, y.s0), lb_atan2pi(x.s1, y.s1), lb_atan2pi(x.s2, y.s2)); }
LBI_OVERLOAD half8 lb_atan2pi(half8 x, half8 y) { return (half8)(lb_atan2pi(x.lo, y.lo), lb_atan2pi(x.hi, y.hi)); }
LBI_OVERLOAD half16 lb_atan2pi(half16 x, half16 y) { return (half16)(lb_atan2pi(x.lo, y.lo), lb_atan2pi(x.hi, y.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_atan2pi_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_atan2pi_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_atan2pi(double x, double y) { return lb_atan2pi_f64(x, y); }
LBI_OVERLOAD double2 lb_atan2pi(double2 x, double2 y) { return (double2)(lb_atan2pi(x.s0, y.s0), lb_atan2pi(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD double4 lb_atan2pi(double4 x, double4 y) { union { double4 all; double lane[4]; } a = {x}; union { double4 all; double lane[4]; } b = {y}; lbi_x4_lb_atan2pi_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double3 lb_atan2pi(double3 x, double3 y) { return lb_atan2pi(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_atan2pi(double8 x, double8 y) { union { double8 all; double lane[8]; } a = {x}; union { double8 all; double lane[8]; } b = {y}; lbi_x8_lb_atan2pi_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double16 lb_atan2pi(double16 x, double16 y) { return (double16)(lb_atan2pi(x.lo, y.lo), lb_atan2pi(x.hi, y.hi)); }
#endif
#if defined(LBI_MASKS_BRANCHES)
LB_API float lbi_x1_lb_pow_f32(float x, float y);
#define lb_pow_f32 lbi_x1_lb_pow_f32
#endif
LB_API void lbi_x4_lb_pow_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_pow_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_pow(float x, float y) { return lb_pow_f32(x, y); }
LBI_OVERLOAD float2 lb_pow(float2 x, float2 y) { return (float2)(lb_pow(x.s0, y.s0), lb_pow(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD float4 lb_pow(float4 x, float4 y) { union { float4 all; float lane[4]; } a = {x}; union { float4 all; float lane[4]; } b = {y}; lbi_x4_lb_pow_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float3 lb_pow(float3 x, float3 y) { return lb_pow(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_pow(float8 x, float8 y) { union { float8 all; float lane[8]; } a = {x}; union { float8 all; float lane[8]; } b = {y}; lbi_x8_lb_pow_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float16 lb_pow(float16 x, float16 y) { return (float16)(lb_pow(x.lo, y.lo), lb_pow(x.hi, y.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_pow(half x, half y) { return as_half(lb_pow_f16(as_ushort(x), as_ushort(y))); }
LBI_OVERLOAD half2 lb_pow(half2 x, half2 y) { return (half2)(lb_pow(x.s0, y.s0), lb_pow(x.s1, y.s1)); }
LBI_OVERLOAD half4 lb_pow(half4 x, half4 y) { return (half4)(lb_pow(x.lo, y.lo), lb_pow(x.hi, y.hi)); }
LBI_OVERLOAD half3 lb_pow(half3 x, half3 y) { return (half3)(lb_pow(x.s0, y.s0), lb_pow(x.s1, y.s1), lb_pow(x.s2, y.s2)); }
LBI_OVERLOAD half8 lb_pow(half8 x, half8 y) { return (half8)(lb_pow(x.lo, y.lo), lb_pow(x.hi, y.hi)); }
LBI_OVERLOAD half16 lb_pow(half16 x, half16 y) { return (half16)(lb_pow(x.lo, y.lo), lb_pow(x.hi, y.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_pow_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_pow_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_pow(double x, double y) { return lb_pow_f64(x, y); }
LBI_OVERLOAD double2 lb_pow(double2 x, double2 y) { return (double2)(lb_pow(x.s0, y.s0), lb_pow(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD double4 lb_pow(double4 x, double4 y) { union { double4 all; double lane[4]; } a = {x}; union { double4 all; double lane[4]; } b = {y}; lbi_x4_lb_pow_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double3 lb_pow(double3 x, double3 y) { return lb_pow(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_pow(double8 x, double8 y) { union { double8 all; double lane[8]; } a = {x}; union { double8 all; double lane[8]; } b = {y}; lbi_x8_lb_pow_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double16 lb_pow(double16 x, double16 y) { return (double16)(lb_pow(x.lo, y.lo), lb_pow(x.hi, y.hi)); }
#endif
#if defined(LBI_MASKS_BRANCHES)
LB_API float lbi_x1_lb_powr_f32(float x, float y);
#define lb_powr_f32 lbi_x1_lb_powr_f32
#endif
LB_API void lbi_x4_lb_powr_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_powr_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_powr(float x, float y) { return lb_powr_f32(x, y); }
LBI_OVERLOAD float2 lb_powr(float2 x, float2 y) { return (float2)(lb_powr(x.s0, y.s0), lb_powr(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD float4 lb_powr(float4 x, float4 y) { union { float4 all; float lane[4]; } a = {x}; union { float4 all; float lane[4]; } b = {y}; lbi_x4_lb_powr_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float3 lb_powr(float3 x, float3 y) { return lb_powr(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_powr(float8 x, float8 y) { union { float8 all; float lane[8]; } a = {x}; union { float8 all; float lane[8]; } b = {y}; lbi_x8_lb_powr_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float16 lb_powr(float16 x, float16 y) { return (float16)(lb_powr(x.lo, y.lo), lb_powr(x.hi, y.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_powr(half x, half y) { return as_half(lb_powr_f16(as_ushort(x), as_ushort(y))); }
LBI_OVERLOAD half2 lb_powr(half2 x, half2 y) { return (half2)(lb_powr(x.s0, y.s0), lb_powr(x.s1, y.s1)); }
LBI_OVERLOAD half4 lb_powr(half4 x, half4 y) { return (half4)(lb_powr(x.lo, y.lo), lb_powr(x.hi, y.hi)); }
LBI_OVERLOAD half3 lb_powr(half3 x, half3 y) { return (half3)(lb_powr(x.s0, y.s0), lb_powr(x.s1, y.s1), lb_powr(x.s2, y.s2)); }
LBI_OVERLOAD half8 lb_powr(half8 x, half8 y) { return (half8)(lb_powr(x.lo, y.lo), lb_powr(x.hi, y.hi)); }
LBI_OVERLOAD half16 lb_powr(half16 x, half16 y) { return (half16)(lb_powr(x.lo, y.lo), lb_powr(x.hi, y.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_powr_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_powr_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_powr(double x, double y) { return lb_powr_f64(x, y); }
LBI_OVERLOAD double2 lb_powr(double2 x, double2 y) { return (double2)(lb_powr(x.s0, y.s0), lb_powr(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD double4 lb_powr(double4 x, double4 y) { union { double4 all; double lane[4]; } a = {x}; union { double4 all; double lane[4]; } b = {y}; lbi_x4_lb_powr_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double3 lb_powr(double3 x, double3 y) { return lb_powr(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_powr(double8 x, double8 y) { union { double8 all; double lane[8]; } a = {x}; union { double8 all; double lane[8]; } b = {y}; lbi_x8_lb_powr_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double16 lb_powr(double16 x, double16 y) { return (double16)(lb_powr(x.lo, y.lo), lb_powr(x.hi, y.hi)); }
#endif
#if defined(LBI_MASKS_BRANCHES)
LB_API float lbi_x1_lb_pown_f32(float x, int n);
#define lb_pown_f32 lbi_x1_lb_pown_f32
#endif
LB_API void lbi_x4_lb_pown_f32(__private float* restrict first, __private int* restrict second);
LB_API void lbi_x8_lb_pown_f32(__private float* restrict first, __private int* restrict second);
LBI_OVERLOAD float lb_pown(float x, int n) { return lb_pown_f32(x, n); }
LBI_OVERLOAD float2 lb_pown(float2 x, int2 n) { return (float2)(lb_pown(x.s0, n.s0), lb_pown(x.s1, n.s1)); }
LBI_GROUP_OVERLOAD float4 lb_pown(float4 x, int4 n) { union { float4 all; float lane[4]; } a = {x}; union { int4 all; int lane[4]; } b = {n}; lbi_x4_lb_pown_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float3 lb_pown(float3 x, int3 n) { return lb_pown(x.xyzx, n.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_pown(float8 x, int8 n) { union { float8 all; float lane[8]; } a = {x}; union { int8 all; int lane[8]; } b = {n}; lbi_x8_lb_pown_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float16 lb_pown(float16 x, int16 n) { return (float16)(lb_pown(x.lo, n.lo), lb_pown(x.hi, n.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_pown(half x, int n) { return as_half(lb_pown_f16(as_ushort(x), n)); }
LBI_OVERLOAD half2 lb_pown(half2 x, int2 n) { return (half2)(lb_pown(x.s0, n.s0), lb_pown(x.s1, n.s1)); }
LBI_OVERLOAD half4 lb_pown(half4 x, int4 n) { return (half4)(lb_pown(x.lo, n.lo), lb_pown(x.hi, n.hi)); }
LBI_OVERLOAD half3 lb_pown(half3 x, int3 n) { return (half3)(lb_pown(x.s0, n.s0), lb_pown(x.s1, n.s1), lb_pown(x.s2, n.s2)); }
LBI_OVERLOAD half8 lb_pown(half8 x, int8 n) { return (half8)(lb_pown(x.lo, n.lo), lb_pown(x.hi, n.hi)); }
LBI_OVERLOAD half16 lb_pown(half16 x, int16 n) { return (half16)(lb_pown(x.lo, n.lo), lb_pown(x.hi, n.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_pown_f64(__private double* restrict first, __private int* restrict second);
LB_API void lbi_x8_lb_pown_f64(__private double* restrict first, __private int* restrict second);
LBI_OVERLOAD double lb_pown(double x, int n) { return lb_pown_f64(x, n); }
LBI_OVERLOAD double2 lb_pown(double2 x, int2 n) { return (double2)(lb_pown(x.s0, n.s0), lb_pown(x.s1, n.s1)); }
LBI_GROUP_OVERLOAD double4 lb_pown(double4 x, int4 n) { union { double4 all; double lane[4]; } a = {x}; union { int4 all; int lane[4]; } b = {n}; lbi_x4_lb_pown_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double3 lb_pown(double3 x, int3 n) { return lb_pown(x.xyzx, n.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_pown(double8 x, int8 n) { union { double8 all; double lane[8]; } a = {x}; union { int8 all; int lane[8]; } b = {n}; lbi_x8_lb_pown_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double16 lb_pown(double16 x, int16 n) { return (double16)(lb_pown(x.lo, n.lo), lb_pown(x.hi, n.hi)); }
#endif
#if defined(LBI_MASKS_BRANCHES)
LB_API float lbi_x1_lb_rootn_f32(float x, int n);
#define lb_rootn_f32 lbi_x1_lb_rootn_f32
#endif
LB_API void lbi_x4_lb_rootn_f32(__private float* restrict first, __private int* restrict second);
LB_API void lbi_x8_lb_rootn_f32(__private float* restrict first, __private int* restrict second);
LBI_OVERLOAD float lb_rootn(float x, int n) { return lb_rootn_f32(x, n); }
LBI_OVERLOAD float2 lb_rootn(float2 x, int2 n) { return (float2)(lb_rootn(x.s0, n.s0), lb_rootn(x.s1, n.s1)); }
LBI_GROUP_OVERLOAD float4 lb_rootn(float4 x, int4 n) { union { float4 all; float lane[4]; } a = {x}; union { int4 all; int lane[4]; } b = {n}; lbi_x4_lb_rootn_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float3 lb_rootn(float3 x, int3 n) { return lb_rootn(x.xyzx, n.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_rootn(float8 x, int8 n) { union { float8 all; float lane[8]; } a = {x}; union { int8 all; int lane[8]; } b = {n}; lbi_x8_lb_rootn_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float16 lb_rootn(float16 x, int16 n) { return (float16)(lb_rootn(x.lo, n.lo), lb_rootn(x.hi, n.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_rootn(half x, int n) { return as_half(lb_rootn_f16(as_ushort(x), n)); }
LBI_OVERLOAD half2 lb_rootn(half2 x, int2 n) { return (half2)(lb_rootn(x.s0, n.s0), lb_rootn(x.s1, n.s1)); }
LBI_OVERLOAD half4 lb_rootn(half4 x, int4 n) { return (half4)(lb_rootn(x.lo, n.lo), lb_rootn(x.hi, n.hi)); }
LBI_OVERLOAD half3 lb_rootn(half3 x, int3 n) { return (half3)(lb_rootn(x.s0, n.s0), lb_rootn(x.s1, n.s1), lb_rootn(x.s2, n.s2)); }
LBI_OVERLOAD half8 lb_rootn(half8 x, int8 n) { return (half8)(lb_rootn(x.lo, n.lo), lb_rootn(x.hi, n.hi)); }
LBI_OVERLOAD half16 lb_rootn(half16 x, int16 n) { return (half16)(lb_rootn(x.lo, n.lo), lb_rootn(x.hi, n.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_rootn_f64(__private double* restrict first, __private int* restrict second);
LB_API void lbi_x8_lb_rootn_f64(__private double* restrict first, __private int* restrict second);
LBI_OVERLOAD double lb_rootn(double x, int n) { return lb_rootn_f64(x, n); }
LBI_OVERLOAD double2 lb_rootn(double2 x, int2 n) { return (double2)(lb_rootn(x.s0, n.s0), lb_rootn(x.s1, n.s1)); }
LBI_GROUP_OVERLOAD double4 lb_rootn(double4 x, int4 n) { union { double4 all; double lane[4]; } a = {x}; union { int4 all; int lane[4]; } b = {n}; lbi_x4_lb_rootn_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double3 lb_rootn(double3 x, int3 n) { return lb_rootn(x.xyzx, n.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_rootn(double8 x, int8 n) { union { double8 all; double lane[8]; } a = {x}; union { int8 all; int lane[8]; } b = {n}; lbi_x8_lb_rootn_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double16 lb_rootn(double16 x, int16 n) { return (double16)(lb_rootn(x.lo, n.lo), lb_rootn(x.hi, n.hi)); }
#endif
LB_API void lbi_x4_lb_divide_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_divide_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_divide(float x, float y) { return lb_divide_f32(x, y); }
LBI_OVERLOAD float2 lb_divide(float2 x, float2 y) { return (float2)(lb_divide(x.s0, y.s0), lb_divide(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD float4 lb_divide(float4 x, float4 y) { union { float4 all; float lane[4]; } a = {x}; union { float4 all; float lane[4]; } b = {y}; lbi_x4_lb_divide_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float3 lb_divide(float3 x, float3 y) { return lb_divide(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD float8 lb_divide(float8 x, float8 y) { union { float8 all; float lane[8]; } a = {x}; union { float8 all; float lane[8]; } b = {y}; lbi_x8_lb_divide_f32(a.lane, b.lane); return a.all; }
LBI_OVERLOAD float16 lb_divide(float16 x, float16 y) { return (float16)(lb_divide(x.lo, y.lo), lb_divide(x.hi, y.hi)); }
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_divide(half x, half y) { return as_half(lb_divide_f16(as_ushort(x), as_ushort(y))); }
LBI_OVERLOAD half2 lb_divide(half2 x, half2 y) { return (half2)(lb_divide(x.s0, y.s0), lb_divide(x.s1, y.s1)); }
LBI_OVERLOAD half4 lb_divide(half4 x, half4 y) { return (half4)(lb_divide(x.lo, y.lo), lb_divide(x.hi, y.hi)); }
LBI_OVERLOAD half3 lb_divide(half3 x, half3 y) { return (half3)(lb_divide(x.s0, y.s0), lb_divide(x.s1, y.s1), lb_divide(x.s2, y.s2)); }
LBI_OVERLOAD half8 lb_divide(half8 x, half8 y) { return (half8)(lb_divide(x.lo, y.lo), lb_divide(x.hi, y.hi)); }
LBI_OVERLOAD half16 lb_divide(half16 x, half16 y) { return (half16)(lb_divide(x.lo, y.lo), lb_divide(x.hi, y.hi)); }
#endif
#if LB_FP64
LB_API void lbi_x4_lb_divide_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_divide_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_divide(double x, double y) { return lb_divide_f64(x, y); }
LBI_OVERLOAD double2 lb_divide(double2 x, double2 y) { return (double2)(lb_divide(x.s0, y.s0), lb_divide(x.s1, y.s1)); }
LBI_GROUP_OVERLOAD double4 lb_divide(double4 x, double4 y) { union { double4 all; double lane[4]; } a = {x}; union { double4 all; double lane[4]; } b = {y}; lbi_x4_lb_divide_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double3 lb_divide(double3 x, double3 y) { return lb_divide(x.xyzx, y.xyzx).xyz; }
LBI_GROUP_OVERLOAD double8 lb_divide(double8 x, double8 y) { union { double8 all; double lane[8]; } a = {x}; union { double8 all; double lane[8]; } b = {y}; lbi_x8_lb_divide_f64(a.lane, b.lane); return a.all; }
LBI_OVERLOAD double16 lb_divide(double16 x, double16 y) { return (double16)(lb_divide(x.lo, y.lo), lb_divide(x.hi, y.hi)); }
#endif
#if defined(LBI_MASKS_BRANCHES)
LB_API float lbi_x1_lb_sincos_f32(float x, __private float* cosine);
#define lb_sincos_f32 lbi_x1_lb_sincos_f32
#endif
LB_API void lbi_x4_lb_sincos_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_sincos_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_sincos(float x, __private float* cosine) { return lb_sincos_f32(x, cosine); }
LBI_OVERLOAD float2 lb_sincos(float2 x, __private float2* cosine) { float s0, s1; const float2 first = (float2)(lb_sincos(x.s0, &s0), lb_sincos(x.s1, &s1)); *cosine = (float2)(s0, s1); return first; }
LBI_GROUP_OVERLOAD float4 lb_sincos(float4 x, __private float4* cosine) { union { float4 all; float lane[4]; } a = {x}; union { float4 all; float lane[4]; } b; lbi_x4_lb_sincos_f32(a.lane, b.lane); *cosine = b.all; return a.all; }
LBI_OVERLOAD float3 lb_sincos(float3 x, __private float3* cosine) { float4 second; const float4 first = lb_sincos(x.xyzx, &second); *cosine = second.xyz; return first.xyz; }
LBI_GROUP_OVERLOAD float8 lb_sincos(float8 x, __private float8* cosine) { union { float8 all; float lane[8]; } a = {x}; union { float8 all; float lane[8]; } b; lbi_x8_lb_sincos_f32(a.lane, b.lane); *cosine = b.all; return a.all; }
LBI_OVERLOAD float16 lb_sincos(float16 x, __private float16* cosine) { float8 lo, hi; const float16 first = (float16)(lb_sincos(x.lo, &lo), lb_sincos(x.hi, &hi)); *cosine = (float16)(lo, hi); return first; }
LBI_OVERLOAD float lb_sincos(float x, __local float* cosine) { float second; const float first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float2 lb_sincos(float2 x, __local float2* cosine) { float2 second; const float2 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float3 lb_sincos(float3 x, __local float3* cosine) { float3 second; const float3 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float4 lb_sincos(float4 x, __local float4* cosine) { float4 second; const float4 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float8 lb_sincos(float8 x, __local float8* cosine) { float8 second; const float8 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float16 lb_sincos(float16 x, __local float16* cosine) { float16 second; const float16 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float lb_sincos(float x, __global float* cosine) { float second; const float first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float2 lb_sincos(float2 x, __global float2* cosine) { float2 second; const float2 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float3 lb_sincos(float3 x, __global float3* cosine) { float3 second; const float3 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float4 lb_sincos(float4 x, __global float4* cosine) { float4 second; const float4 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float8 lb_sincos(float8 x, __global float8* cosine) { float8 second; const float8 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float16 lb_sincos(float16 x, __global float16* cosine) { float16 second; const float16 first = lb_sincos(x, &second); *cosine = second; return first; }
#if defined(LBI_HAS_GENERIC)
LBI_OVERLOAD float lb_sincos(float x, __generic float* cosine) { float second; const float first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float2 lb_sincos(float2 x, __generic float2* cosine) { float2 second; const float2 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float3 lb_sincos(float3 x, __generic float3* cosine) { float3 second; const float3 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float4 lb_sincos(float4 x, __generic float4* cosine) { float4 second; const float4 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float8 lb_sincos(float8 x, __generic float8* cosine) { float8 second; const float8 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float16 lb_sincos(float16 x, __generic float16* cosine) { float16 second; const float16 first = lb_sincos(x, &second); *cosine = second; return first; }
#endif
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_sincos(half x, __private half* cosine) { ushort second; const ushort first = lb_sincos_f16(as_ushort(x), &second); *cosine = as_half(second); return as_half(first); }
LBI_OVERLOAD half2 lb_sincos(half2 x, __private half2* cosine) { half s0, s1; const half2 first = (half2)(lb_sincos(x.s0, &s0), lb_sincos(x.s1, &s1)); *cosine = (half2)(s0, s1); return first; }
LBI_OVERLOAD half4 lb_sincos(half4 x, __private half4* cosine) { half2 lo, hi; const half4 first = (half4)(lb_sincos(x.lo, &lo), lb_sincos(x.hi, &hi)); *cosine = (half4)(lo, hi); return first; }
LBI_OVERLOAD half3 lb_sincos(half3 x, __private half3* cosine) { half s0, s1, s2; const half3 first = (half3)(lb_sincos(x.s0, &s0), lb_sincos(x.s1, &s1), lb_sincos(x.s2, &s2)); *cosine = (half3)(s0, s1, s2); return first; }
LBI_OVERLOAD half8 lb_sincos(half8 x, __private half8* cosine) { half4 lo, hi; const half8 first = (half8)(lb_sincos(x.lo, &lo), lb_sincos(x.hi, &hi)); *cosine = (half8)(lo, hi); return first; }
LBI_OVERLOAD half16 lb_sincos(half16 x, __private half16* cosine) { half8 lo, hi; const half16 first = (half16)(lb_sincos(x.lo, &lo), lb_sincos(x.hi, &hi)); *cosine = (half16)(lo, hi); return first; }
LBI_OVERLOAD half lb_sincos(half x, __local half* cosine) { half second; const half first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half2 lb_sincos(half2 x, __local half2* cosine) { half2 second; const half2 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half3 lb_sincos(half3 x, __local half3* cosine) { half3 second; const half3 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half4 lb_sincos(half4 x, __local half4* cosine) { half4 second; const half4 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half8 lb_sincos(half8 x, __local half8* cosine) { half8 second; const half8 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half16 lb_sincos(half16 x, __local half16* cosine) { half16 second; const half16 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half lb_sincos(half x, __global half* cosine) { half second; const half first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half2 lb_sincos(half2 x, __global half2* cosine) { half2 second; const half2 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half3 lb_sincos(half3 x, __global half3* cosine) { half3 second; const half3 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half4 lb_sincos(half4 x, __global half4* cosine) { half4 second; const half4 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half8 lb_sincos(half8 x, __global half8* cosine) { half8 second; const half8 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half16 lb_sincos(half16 x, __global half16* cosine) { half16 second; const half16 first = lb_sincos(x, &second); *cosine = second; return first; }
#if defined(LBI_HAS_GENERIC)
LBI_OVERLOAD half lb_sincos(half x, __generic half* cosine) { half second; const half first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half2 lb_sincos(half2 x, __generic half2* cosine) { half2 second; const half2 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half3 lb_sincos(half3 x, __generic half3* cosine) { half3 second; const half3 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half4 lb_sincos(half4 x, __generic half4* cosine) { half4 second; const half4 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half8 lb_sincos(half8 x, __generic half8* cosine) { half8 second; const half8 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half16 lb_sincos(half16 x, __generic half16* cosine) { half16 second; const half16 first = lb_sincos(x, &second); *cosine = second; return first; }
#endif
#endif
#if LB_FP64
LB_API void lbi_x4_lb_sincos_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_sincos_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_sincos(double x, __private double* cosine) { return lb_sincos_f64(x, cosine); }
LBI_OVERLOAD double2 lb_sincos(double2 x, __private double2* cosine) { double s0, s1; const double2 first = (double2)(lb_sincos(x.s0, &s0), lb_sincos(x.s1, &s1)); *cosine = (double2)(s0, s1); return first; }
LBI_GROUP_OVERLOAD double4 lb_sincos(double4 x, __private double4* cosine) { union { double4 all; double lane[4]; } a = {x}; union { double4 all; double lane[4]; } b; lbi_x4_lb_sincos_f64(a.lane, b.lane); *cosine = b.all; return a.all; }
LBI_OVERLOAD double3 lb_sincos(double3 x, __private double3* cosine) { double4 second; const double4 first = lb_sincos(x.xyzx, &second); *cosine = second.xyz; return first.xyz; }
LBI_GROUP_OVERLOAD double8 lb_sincos(double8 x, __private double8* cosine) { union { double8 all; double lane[8]; } a = {x}; union { double8 all; double lane[8]; } b; lbi_x8_lb_sincos_f64(a.lane, b.lane); *cosine = b.all; return a.all; }
LBI_OVERLOAD double16 lb_sincos(double16 x, __private double16* cosine) { double8 lo, hi; const double16 first = (double16)(lb_sincos(x.lo, &lo), lb_sincos(x.hi, &hi)); *cosine = (double16)(lo, hi); return first; }
LBI_OVERLOAD double lb_sincos(double x, __local double* cosine) { double second; const double first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double2 lb_sincos(double2 x, __local double2* cosine) { double2 second; const double2 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double3 lb_sincos(double3 x, __local double3* cosine) { double3 second; const double3 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double4 lb_sincos(double4 x, __local double4* cosine) { double4 second; const double4 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double8 lb_sincos(double8 x, __local double8* cosine) { double8 second; const double8 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double16 lb_sincos(double16 x, __local double16* cosine) { double16 second; const double16 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double lb_sincos(double x, __global double* cosine) { double second; const double first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double2 lb_sincos(double2 x, __global double2* cosine) { double2 second; const double2 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double3 lb_sincos(double3 x, __global double3* cosine) { double3 second; const double3 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double4 lb_sincos(double4 x, __global double4* cosine) { double4 second; const double4 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double8 lb_sincos(double8 x, __global double8* cosine) { double8 second; const double8 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double16 lb_sincos(double16 x, __global double16* cosine) { double16 second; const double16 first = lb_sincos(x, &second); *cosine = second; return first; }
#if defined(LBI_HAS_GENERIC)
LBI_OVERLOAD double lb_sincos(double x, __generic double* cosine) { double second; const double first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double2 lb_sincos(double2 x, __generic double2* cosine) { double2 second; const double2 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double3 lb_sincos(double3 x, __generic double3* cosine) { double3 second; const double3 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double4 lb_sincos(double4 x, __generic double4* cosine) { double4 second; const double4 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double8 lb_sincos(double8 x, __generic double8* cosine) { double8 second; const double8 first = lb_sincos(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double16 lb_sincos(double16 x, __generic double16* cosine) { double16 second; const double16 first = lb_sincos(x, &second); *cosine = second; return first; }
#endif
#endif
LB_API void lbi_x4_lb_sincospi_f32(__private float* restrict first, __private float* restrict second);
LB_API void lbi_x8_lb_sincospi_f32(__private float* restrict first, __private float* restrict second);
LBI_OVERLOAD float lb_sincospi(float x, __private float* cosine) { return lb_sincospi_f32(x, cosine); }
LBI_OVERLOAD float2 lb_sincospi(float2 x, __private float2* cosine) { float s0, s1; const float2 first = (float2)(lb_sincospi(x.s0, &s0), lb_sincospi(x.s1, &s1)); *cosine = (float2)(s0, s1); return first; }
LBI_GROUP_OVERLOAD float4 lb_sincospi(float4 x, __private float4* cosine) { union { float4 all; float lane[4]; } a = {x}; union { float4 all; float lane[4]; } b; lbi_x4_lb_sincospi_f32(a.lane, b.lane); *cosine = b.all; return a.all; }
LBI_OVERLOAD float3 lb_sincospi(float3 x, __private float3* cosine) { float4 second; const float4 first = lb_sincospi(x.xyzx, &second); *cosine = second.xyz; return first.xyz; }
LBI_GROUP_OVERLOAD float8 lb_sincospi(float8 x, __private float8* cosine) { union { float8 all; float lane[8]; } a = {x}; union { float8 all; float lane[8]; } b; lbi_x8_lb_sincospi_f32(a.lane, b.lane); *cosine = b.all; return a.all; }
LBI_OVERLOAD float16 lb_sincospi(float16 x, __private float16* cosine) { float8 lo, hi; const float16 first = (float16)(lb_sincospi(x.lo, &lo), lb_sincospi(x.hi, &hi)); *cosine = (float16)(lo, hi); return first; }
LBI_OVERLOAD float lb_sincospi(float x, __local float* cosine) { float second; const float first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float2 lb_sincospi(float2 x, __local float2* cosine) { float2 second; const float2 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float3 lb_sincospi(float3 x, __local float3* cosine) { float3 second; const float3 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float4 lb_sincospi(float4 x, __local float4* cosine) { float4 second; const float4 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float8 lb_sincospi(float8 x, __local float8* cosine) { float8 second; const float8 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float16 lb_sincospi(float16 x, __local float16* cosine) { float16 second; const float16 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float lb_sincospi(float x, __global float* cosine) { float second; const float first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float2 lb_sincospi(float2 x, __global float2* cosine) { float2 second; const float2 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float3 lb_sincospi(float3 x, __global float3* cosine) { float3 second; const float3 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float4 lb_sincospi(float4 x, __global float4* cosine) { float4 second; const float4 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float8 lb_sincospi(float8 x, __global float8* cosine) { float8 second; const float8 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float16 lb_sincospi(float16 x, __global float16* cosine) { float16 second; const float16 first = lb_sincospi(x, &second); *cosine = second; return first; }
#if defined(LBI_HAS_GENERIC)
LBI_OVERLOAD float lb_sincospi(float x, __generic float* cosine) { float second; const float first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float2 lb_sincospi(float2 x, __generic float2* cosine) { float2 second; const float2 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float3 lb_sincospi(float3 x, __generic float3* cosine) { float3 second; const float3 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float4 lb_sincospi(float4 x, __generic float4* cosine) { float4 second; const float4 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float8 lb_sincospi(float8 x, __generic float8* cosine) { float8 second; const float8 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD float16 lb_sincospi(float16 x, __generic float16* cosine) { float16 second; const float16 first = lb_sincospi(x, &second); *cosine = second; return first; }
#endif
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_sincospi(half x, __private half* cosine) { ushort second; const ushort first = lb_sincospi_f16(as_ushort(x), &second); *cosine = as_half(second); return as_half(first); }
LBI_OVERLOAD half2 lb_sincospi(half2 x, __private half2* cosine) { half s0, s1; const half2 first = (half2)(lb_sincospi(x.s0, &s0), lb_sincospi(x.s1, &s1)); *cosine = (half2)(s0, s1); return first; }
LBI_OVERLOAD half4 lb_sincospi(half4 x, __private half4* cosine) { half2 lo, hi; const half4 first = (half4)(lb_sincospi(x.lo, &lo), lb_sincospi(x.hi, &hi)); *cosine = (half4)(lo, hi); return first; }
LBI_OVERLOAD half3 lb_sincospi(half3 x, __private half3* cosine) { half s0, s1, s2; const half3 first = (half3)(lb_sincospi(x.s0, &s0), lb_sincospi(x.s1, &s1), lb_sincospi(x.s2, &s2)); *cosine = (half3)(s0, s1, s2); return first; }
LBI_OVERLOAD half8 lb_sincospi(half8 x, __private half8* cosine) { half4 lo, hi; const half8 first = (half8)(lb_sincospi(x.lo, &lo), lb_sincospi(x.hi, &hi)); *cosine = (half8)(lo, hi); return first; }
LBI_OVERLOAD half16 lb_sincospi(half16 x, __private half16* cosine) { half8 lo, hi; const half16 first = (half16)(lb_sincospi(x.lo, &lo), lb_sincospi(x.hi, &hi)); *cosine = (half16)(lo, hi); return first; }
LBI_OVERLOAD half lb_sincospi(half x, __local half* cosine) { half second; const half first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half2 lb_sincospi(half2 x, __local half2* cosine) { half2 second; const half2 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half3 lb_sincospi(half3 x, __local half3* cosine) { half3 second; const half3 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half4 lb_sincospi(half4 x, __local half4* cosine) { half4 second; const half4 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half8 lb_sincospi(half8 x, __local half8* cosine) { half8 second; const half8 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half16 lb_sincospi(half16 x, __local half16* cosine) { half16 second; const half16 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half lb_sincospi(half x, __global half* cosine) { half second; const half first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half2 lb_sincospi(half2 x, __global half2* cosine) { half2 second; const half2 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half3 lb_sincospi(half3 x, __global half3* cosine) { half3 second; const half3 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half4 lb_sincospi(half4 x, __global half4* cosine) { half4 second; const half4 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half8 lb_sincospi(half8 x, __global half8* cosine) { half8 second; const half8 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half16 lb_sincospi(half16 x, __global half16* cosine) { half16 second; const half16 first = lb_sincospi(x, &second); *cosine = second; return first; }
#if defined(LBI_HAS_GENERIC)
LBI_OVERLOAD half lb_sincospi(half x, __generic half* cosine) { half second; const half first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half2 lb_sincospi(half2 x, __generic half2* cosine) { half2 second; const half2 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half3 lb_sincospi(half3 x, __generic half3* cosine) { half3 second; const half3 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half4 lb_sincospi(half4 x, __generic half4* cosine) { half4 second; const half4 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half8 lb_sincospi(half8 x, __generic half8* cosine) { half8 second; const half8 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD half16 lb_sincospi(half16 x, __generic half16* cosine) { half16 second; const half16 first = lb_sincospi(x, &second); *cosine = second; return first; }
#endif
#endif
#if LB_FP64
LB_API void lbi_x4_lb_sincospi_f64(__private double* restrict first, __private double* restrict second);
LB_API void lbi_x8_lb_sincospi_f64(__private double* restrict first, __private double* restrict second);
LBI_OVERLOAD double lb_sincospi(double x, __private double* cosine) { return lb_sincospi_f64(x, cosine); }
LBI_OVERLOAD double2 lb_sincospi(double2 x, __private double2* cosine) { double s0, s1; const double2 first = (double2)(lb_sincospi(x.s0, &s0), lb_sincospi(x.s1, &s1)); *cosine = (double2)(s0, s1); return first; }
LBI_GROUP_OVERLOAD double4 lb_sincospi(double4 x, __private double4* cosine) { union { double4 all; double lane[4]; } a = {x}; union { double4 all; double lane[4]; } b; lbi_x4_lb_sincospi_f64(a.lane, b.lane); *cosine = b.all; return a.all; }
LBI_OVERLOAD double3 lb_sincospi(double3 x, __private double3* cosine) { double4 second; const double4 first = lb_sincospi(x.xyzx, &second); *cosine = second.xyz; return first.xyz; }
LBI_GROUP_OVERLOAD double8 lb_sincospi(double8 x, __private double8* cosine) { union { double8 all; double lane[8]; } a = {x}; union { double8 all; double lane[8]; } b; lbi_x8_lb_sincospi_f64(a.lane, b.lane); *cosine = b.all; return a.all; }
LBI_OVERLOAD double16 lb_sincospi(double16 x, __private double16* cosine) { double8 lo, hi; const double16 first = (double16)(lb_sincospi(x.lo, &lo), lb_sincospi(x.hi, &hi)); *cosine = (double16)(lo, hi); return first; }
LBI_OVERLOAD double lb_sincospi(double x, __local double* cosine) { double second; const double first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double2 lb_sincospi(double2 x, __local double2* cosine) { double2 second; const double2 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double3 lb_sincospi(double3 x, __local double3* cosine) { double3 second; const double3 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double4 lb_sincospi(double4 x, __local double4* cosine) { double4 second; const double4 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double8 lb_sincospi(double8 x, __local double8* cosine) { double8 second; const double8 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double16 lb_sincospi(double16 x, __local double16* cosine) { double16 second; const double16 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double lb_sincospi(double x, __global double* cosine) { double second; const double first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double2 lb_sincospi(double2 x, __global double2* cosine) { double2 second; const double2 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double3 lb_sincospi(double3 x, __global double3* cosine) { double3 second; const double3 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double4 lb_sincospi(double4 x, __global double4* cosine) { double4 second; const double4 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double8 lb_sincospi(double8 x, __global double8* cosine) { double8 second; const double8 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double16 lb_sincospi(double16 x, __global double16* cosine) { double16 second; const double16 first = lb_sincospi(x, &second); *cosine = second; return first; }
#if defined(LBI_HAS_GENERIC)
LBI_OVERLOAD double lb_sincospi(double x, __generic double* cosine) { double second; const double first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double2 lb_sincospi(double2 x, __generic double2* cosine) { double2 second; const double2 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double3 lb_sincospi(double3 x, __generic double3* cosine) { double3 second; const double3 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double4 lb_sincospi(double4 x, __generic double4* cosine) { double4 second; const double4 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double8 lb_sincospi(double8 x, __generic double8* cosine) { double8 second; const double8 first = lb_sincospi(x, &second); *cosine = second; return first; }
LBI_OVERLOAD double16 lb_sincospi(double16 x, __generic double16* cosine) { double16 second; const double16 first = lb_sincospi(x, &second); *cosine = second; return first; }
#endif
#endif
LB_API void lbi_x4_lb_lgamma_r_f32(__private float* restrict first, __private int* restrict second);
LB_API void lbi_x8_lb_lgamma_r_f32(__private float* restrict first, __private int* restrict second);
LBI_OVERLOAD float lb_lgamma_r(float x, __private int* sign) { return lb_lgamma_r_f32(x, sign); }
LBI_OVERLOAD float2 lb_lgamma_r(float2 x, __private int2* sign) { int s0, s1; const float2 first = (float2)(lb_lgamma_r(x.s0, &s0), lb_lgamma_r(x.s1, &s1)); *sign = (int2)(s0, s1); return first; }
LBI_GROUP_OVERLOAD float4 lb_lgamma_r(float4 x, __private int4* sign) { union { float4 all; float lane[4]; } a = {x}; union { int4 all; int lane[4]; } b; lbi_x4_lb_lgamma_r_f32(a.lane, b.lane); *sign = b.all; return a.all; }
LBI_OVERLOAD float3 lb_lgamma_r(float3 x, __private int3* sign) { int4 second; const float4 first = lb_lgamma_r(x.xyzx, &second); *sign = second.xyz; return first.xyz; }
LBI_GROUP_OVERLOAD float8 lb_lgamma_r(float8 x, __private int8* sign) { union { float8 all; float lane[8]; } a = {x}; union { int8 all; int lane[8]; } b; lbi_x8_lb_lgamma_r_f32(a.lane, b.lane); *sign = b.all; return a.all; }
LBI_OVERLOAD float16 lb_lgamma_r(float16 x, __private int16* sign) { int8 lo, hi; const float16 first = (float16)(lb_lgamma_r(x.lo, &lo), lb_lgamma_r(x.hi, &hi)); *sign = (int16)(lo, hi); return first; }
LBI_OVERLOAD float lb_lgamma_r(float x, __local int* sign) { int second; const float first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float2 lb_lgamma_r(float2 x, __local int2* sign) { int2 second; const float2 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float3 lb_lgamma_r(float3 x, __local int3* sign) { int3 second; const float3 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float4 lb_lgamma_r(float4 x, __local int4* sign) { int4 second; const float4 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float8 lb_lgamma_r(float8 x, __local int8* sign) { int8 second; const float8 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float16 lb_lgamma_r(float16 x, __local int16* sign) { int16 second; const float16 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float lb_lgamma_r(float x, __global int* sign) { int second; const float first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float2 lb_lgamma_r(float2 x, __global int2* sign) { int2 second; const float2 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float3 lb_lgamma_r(float3 x, __global int3* sign) { int3 second; const float3 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float4 lb_lgamma_r(float4 x, __global int4* sign) { int4 second; const float4 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float8 lb_lgamma_r(float8 x, __global int8* sign) { int8 second; const float8 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float16 lb_lgamma_r(float16 x, __global int16* sign) { int16 second; const float16 first = lb_lgamma_r(x, &second); *sign = second; return first; }
#if defined(LBI_HAS_GENERIC)
LBI_OVERLOAD float lb_lgamma_r(float x, __generic int* sign) { int second; const float first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float2 lb_lgamma_r(float2 x, __generic int2* sign) { int2 second; const float2 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float3 lb_lgamma_r(float3 x, __generic int3* sign) { int3 second; const float3 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float4 lb_lgamma_r(float4 x, __generic int4* sign) { int4 second; const float4 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float8 lb_lgamma_r(float8 x, __generic int8* sign) { int8 second; const float8 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD float16 lb_lgamma_r(float16 x, __generic int16* sign) { int16 second; const float16 first = lb_lgamma_r(x, &second); *sign = second; return first; }
#endif
#if defined(cl_khr_fp16)
LBI_OVERLOAD half lb_lgamma_r(half x, __private int* sign) { return as_half(lb_lgamma_r_f16(as_ushort(x), sign)); }
LBI_OVERLOAD half2 lb_lgamma_r(half2 x, __private int2* sign) { int s0, s1; const half2 first = (half2)(lb_lgamma_r(x.s0, &s0), lb_lgamma_r(x.s1, &s1)); *sign = (int2)(s0, s1); return first; }
LBI_OVERLOAD half4 lb_lgamma_r(half4 x, __private int4* sign) { int2 lo, hi; const half4 first = (half4)(lb_lgamma_r(x.lo, &lo), lb_lgamma_r(x.hi, &hi)); *sign = (int4)(lo, hi); return first; }
LBI_OVERLOAD half3 lb_lgamma_r(half3 x, __private int3* sign) { int s0, s1, s2; const half3 first = (half3)(lb_lgamma_r(x.s0, &s0), lb_lgamma_r(x.s1, &s1), lb_lgamma_r(x.s2, &s2)); *sign = (int3)(s0, s1, s2); return first; }
LBI_OVERLOAD half8 lb_lgamma_r(half8 x, __private int8* sign) { int4 lo, hi; const half8 first = (half8)(lb_lgamma_r(x.lo, &lo), lb_lgamma_r(x.hi, &hi)); *sign = (int8)(lo, hi); return first; }
LBI_OVERLOAD half16 lb_lgamma_r(half16 x, __private int16* sign) { int8 lo, hi; const half16 first = (half16)(lb_lgamma_r(x.lo, &lo), lb_lgamma_r(x.hi, &hi)); *sign = (int16)(lo, hi); return first; }
LBI_OVERLOAD half lb_lgamma_r(half x, __local int* sign) { int second; const half first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half2 lb_lgamma_r(half2 x, __local int2* sign) { int2 second; const half2 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half3 lb_lgamma_r(half3 x, __local int3* sign) { int3 second; const half3 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half4 lb_lgamma_r(half4 x, __local int4* sign) { int4 second; const half4 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half8 lb_lgamma_r(half8 x, __local int8* sign) { int8 second; const half8 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half16 lb_lgamma_r(half16 x, __local int16* sign) { int16 second; const half16 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half lb_lgamma_r(half x, __global int* sign) { int second; const half first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half2 lb_lgamma_r(half2 x, __global int2* sign) { int2 second; const half2 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half3 lb_lgamma_r(half3 x, __global int3* sign) { int3 second; const half3 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half4 lb_lgamma_r(half4 x, __global int4* sign) { int4 second; const half4 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half8 lb_lgamma_r(half8 x, __global int8* sign) { int8 second; const half8 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half16 lb_lgamma_r(half16 x, __global int16* sign) { int16 second; const half16 first = lb_lgamma_r(x, &second); *sign = second; return first; }
#if defined(LBI_HAS_GENERIC)
LBI_OVERLOAD half lb_lgamma_r(half x, __generic int* sign) { int second; const half first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half2 lb_lgamma_r(half2 x, __generic int2* sign) { int2 second; const half2 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half3 lb_lgamma_r(half3 x, __generic int3* sign) { int3 second; const half3 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half4 lb_lgamma_r(half4 x, __generic int4* sign) { int4 second; const half4 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half8 lb_lgamma_r(half8 x, __generic int8* sign) { int8 second; const half8 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD half16 lb_lgamma_r(half16 x, __generic int16* sign) { int16 second; const half16 first = lb_lgamma_r(x, &second); *sign = second; return first; }
#endif
#endif
#if LB_FP64
LB_API void lbi_x4_lb_lgamma_r_f64(__private double* restrict first, __private int* restrict second);
LB_API void lbi_x8_lb_lgamma_r_f64(__private double* restrict first, __private int* restrict second);
LBI_OVERLOAD double lb_lgamma_r(double x, __private int* sign) { return lb_lgamma_r_f64(x, sign); }
LBI_OVERLOAD double2 lb_lgamma_r(double2 x, __private int2* sign) { int s0, s1; const double2 first = (double2)(lb_lgamma_r(x.s0, &s0), lb_lgamma_r(x.s1, &s1)); *sign = (int2)(s0, s1); return first; }
LBI_GROUP_OVERLOAD double4 lb_lgamma_r(double4 x, __private int4* sign) { union { double4 all; double lane[4]; } a = {x}; union { int4 all; int lane[4]; } b; lbi_x4_lb_lgamma_r_f64(a.lane, b.lane); *sign = b.all; return a.all; }
LBI_OVERLOAD double3 lb_lgamma_r(double3 x, __private int3* sign) { int4 second; const double4 first = lb_lgamma_r(x.xyzx, &second); *sign = second.xyz; return first.xyz; }
LBI_GROUP_OVERLOAD double8 lb_lgamma_r(double8 x, __private int8* sign) { union { double8 all; double lane[8]; } a = {x}; union { int8 all; int lane[8]; } b; lbi_x8_lb_lgamma_r_f64(a.lane, b.lane); *sign = b.all; return a.all; }
LBI_OVERLOAD double16 lb_lgamma_r(double16 x, __private int16* sign) { int8 lo, hi; const double16 first = (double16)(lb_lgamma_r(x.lo, &lo), lb_lgamma_r(x.hi, &hi)); *sign = (int16)(lo, hi); return first; }
LBI_OVERLOAD double lb_lgamma_r(double x, __local int* sign) { int second; const double first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double2 lb_lgamma_r(double2 x, __local int2* sign) { int2 second; const double2 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double3 lb_lgamma_r(double3 x, __local int3* sign) { int3 second; const double3 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double4 lb_lgamma_r(double4 x, __local int4* sign) { int4 second; const double4 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double8 lb_lgamma_r(double8 x, __local int8* sign) { int8 second; const double8 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double16 lb_lgamma_r(double16 x, __local int16* sign) { int16 second; const double16 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double lb_lgamma_r(double x, __global int* sign) { int second; const double first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double2 lb_lgamma_r(double2 x, __global int2* sign) { int2 second; const double2 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double3 lb_lgamma_r(double3 x, __global int3* sign) { int3 second; const double3 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double4 lb_lgamma_r(double4 x, __global int4* sign) { int4 second; const double4 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double8 lb_lgamma_r(double8 x, __global int8* sign) { int8 second; const double8 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double16 lb_lgamma_r(double16 x, __global int16* sign) { int16 second; const double16 first = lb_lgamma_r(x, &second); *sign = second; return first; }
#if defined(LBI_HAS_GENERIC)
LBI_OVERLOAD double lb_lgamma_r(double x, __generic int* sign) { int second; const double first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double2 lb_lgamma_r(double2 x, __generic int2* sign) { int2 second; const double2 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double3 lb_lgamma_r(double3 x, __generic int3* sign) { int3 second; const double3 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double4 lb_lgamma_r(double4 x, __generic int4* sign) { int4 second; const double4 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double8 lb_lgamma_r(double8 x, __generic int8* sign) { int8 second; const double8 first = lb_lgamma_r(x, &second); *sign = second; return first; }
LBI_OVERLOAD double16 lb_lgamma_r(double16 x, __generic int16* sign) { int16 second; const double16 first = lb_lgamma_r(x, &second); *sign = second; return first; }
#endif
#endif

#endif
