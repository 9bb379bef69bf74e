// Random numbers that are the same on every device. docs/using/random.md describes them.
//
// f16 and bf16 values are ushort bit patterns; c64 and c128 are float2 and double2, real part
// first. Only scalars and private pointers are passed, because compilers disagree on the rest.
// Parameters are not checked here.
#ifndef LASTBIT_RANDOM_H
#define LASTBIT_RANDOM_H

#include "config.h"
#include "random_codes.h"
#include "random_state.h"

// ---- Engines

// Philox4x32-10 and Threefry2x32-20. Word 0 of a key, counter or result is its low 32 bits.
LB_API void lb_philox4x32(ulong key, ulong counter_low, ulong counter_high, __private uint4* words);
LB_API ulong lb_threefry2x32(ulong key, ulong counter);

// As std::mt19937_64(seed), and as seeding that from std::seed_seq{seed}.
LB_API void lb_mt19937_64_seed(__private lb_mt19937_64* engine, ulong seed);
LB_API void lb_mt19937_64_seed_seq(__private lb_mt19937_64* engine, uint seed);
LB_API ulong lb_mt19937_64_next(__private lb_mt19937_64* engine);
// Skips n outputs, given the 312 words of lastbit::random::jump_polynomial(n).
LB_API void lb_mt19937_64_jump(__private lb_mt19937_64* engine, __private const ulong* polynomial);
// For a state that work-items share: word k + 312 from words k, k + 1 and k + 156, and its output.
LB_API ulong lb_mt19937_64_twist(ulong word, ulong following, ulong middle);
LB_API ulong lb_mt19937_64_temper(ulong word);

// As std::mt19937, whose word k + 624 comes from words k, k + 1 and k + 397.
LB_API void lb_mt19937_seed(__private lb_mt19937* engine, uint seed);
LB_API uint lb_mt19937_next(__private lb_mt19937* engine);
LB_API uint lb_mt19937_twist(uint word, uint following, uint middle);
LB_API uint lb_mt19937_temper(uint word);

// ---- The native stream
//
// NAME gives element i. NAME_block gives the n elements from n * block on, for the price of one,
// where n elements fill *values.
#define LBI_ELEMENT ulong seed, uint stream, ulong i
#define LBI_BLOCK ulong seed, uint stream, ulong block

LB_API uint lb_random_bits_u32(LBI_ELEMENT);
LB_API void lb_random_bits_u32_block(LBI_BLOCK, __private uint4* values);
LB_API ulong lb_random_bits_u64(LBI_ELEMENT);
LB_API void lb_random_bits_u64_block(LBI_BLOCK, __private ulong2* values);

// In [low, high), which must hold a value of the type. Both parts of a complex value are.
LB_API ushort lb_random_uniform_f16(LBI_ELEMENT, float low, float high);
LB_API void lb_random_uniform_f16_block(LBI_BLOCK, float low, float high,
                                        __private ushort4* values);
LB_API ushort lb_random_uniform_bf16(LBI_ELEMENT, float low, float high);
LB_API void lb_random_uniform_bf16_block(LBI_BLOCK, float low, float high,
                                         __private ushort4* values);
LB_API float lb_random_uniform_f32(LBI_ELEMENT, float low, float high);
LB_API void lb_random_uniform_f32_block(LBI_BLOCK, float low, float high, __private float4* values);
LB_API void lb_random_uniform_c64(LBI_ELEMENT, float low, float high, __private float2* value);
LB_API void lb_random_uniform_c64_block(LBI_BLOCK, float low, float high, __private float4* values);

// In [low, last]: `last` is included, so that a type's whole range can be asked for.
LB_API int lb_random_uniform_s32(LBI_ELEMENT, int low, int last);
LB_API void lb_random_uniform_s32_block(LBI_BLOCK, int low, int last, __private int4* values);
LB_API uint lb_random_uniform_u32(LBI_ELEMENT, uint low, uint last);
LB_API void lb_random_uniform_u32_block(LBI_BLOCK, uint low, uint last, __private uint4* values);
LB_API long lb_random_uniform_s64(LBI_ELEMENT, long low, long last);
LB_API void lb_random_uniform_s64_block(LBI_BLOCK, long low, long last, __private long2* values);
LB_API ulong lb_random_uniform_u64(LBI_ELEMENT, ulong low, ulong last);
LB_API void lb_random_uniform_u64_block(LBI_BLOCK, ulong low, ulong last, __private ulong2* values);
// The elements of s32, narrowed.
LB_API signed char lb_random_uniform_s8(LBI_ELEMENT, signed char low, signed char last);
LB_API uchar lb_random_uniform_u8(LBI_ELEMENT, uchar low, uchar last);
LB_API short lb_random_uniform_s16(LBI_ELEMENT, short low, short last);
LB_API ushort lb_random_uniform_u16(LBI_ELEMENT, ushort low, ushort last);

// Each part of a complex value has variance deviation^2 / 2.
LB_API ushort lb_random_normal_f16(LBI_ELEMENT, float mean, float deviation);
LB_API void lb_random_normal_f16_block(LBI_BLOCK, float mean, float deviation,
                                       __private ushort4* values);
LB_API ushort lb_random_normal_bf16(LBI_ELEMENT, float mean, float deviation);
LB_API void lb_random_normal_bf16_block(LBI_BLOCK, float mean, float deviation,
                                        __private ushort4* values);
LB_API float lb_random_normal_f32(LBI_ELEMENT, float mean, float deviation);
LB_API void lb_random_normal_f32_block(LBI_BLOCK, float mean, float deviation,
                                       __private float4* values);
LB_API void lb_random_normal_c64(LBI_ELEMENT, float mean, float imaginary_mean, float deviation,
                                 __private float2* value);
LB_API void lb_random_normal_c64_block(LBI_BLOCK, float mean, float imaginary_mean, float deviation,
                                       __private float4* values);

// The transform: two independent standard normals from any two random words.
LB_API void lb_box_muller_f32(uint radius_word, uint angle_word, __private float2* pair);

#if LB_FP64
LB_API double lb_random_uniform_f64(LBI_ELEMENT, double low, double high);
LB_API void lb_random_uniform_f64_block(LBI_BLOCK, double low, double high,
                                        __private double2* values);
LB_API void lb_random_uniform_c128(LBI_ELEMENT, double low, double high, __private double2* value);
LB_API void lb_random_uniform_c128_block(LBI_BLOCK, double low, double high,
                                         __private double2* values);
LB_API double lb_random_normal_f64(LBI_ELEMENT, double mean, double deviation);
LB_API void lb_random_normal_f64_block(LBI_BLOCK, double mean, double deviation,
                                       __private double2* values);
LB_API void lb_random_normal_c128(LBI_ELEMENT, double mean, double imaginary_mean, double deviation,
                                  __private double2* value);
LB_API void lb_random_normal_c128_block(LBI_BLOCK, double mean, double imaginary_mean,
                                        double deviation, __private double2* values);
LB_API void lb_box_muller_f64(ulong radius_word, ulong angle_word, __private double2* pair);
#endif

// A lognormal's parameters are those of its logarithm. A truncated normal is in [low, high), where
// a bound may be infinite.
LB_API float lb_random_exponential_f32(LBI_ELEMENT, float rate);
LB_API float lb_random_lognormal_f32(LBI_ELEMENT, float mean, float deviation);
LB_API float lb_random_truncated_normal_f32(LBI_ELEMENT, float mean, float deviation, float low,
                                            float high);
LB_API float lb_random_gamma_f32(LBI_ELEMENT, float alpha, float rate);
LB_API float lb_random_beta_f32(LBI_ELEMENT, float alpha, float beta);
#if LB_FP64
LB_API double lb_random_exponential_f64(LBI_ELEMENT, double rate);
LB_API double lb_random_lognormal_f64(LBI_ELEMENT, double mean, double deviation);
LB_API double lb_random_truncated_normal_f64(LBI_ELEMENT, double mean, double deviation, double low,
                                             double high);
LB_API double lb_random_gamma_f64(LBI_ELEMENT, double alpha, double rate);
LB_API double lb_random_beta_f64(LBI_ELEMENT, double alpha, double beta);
#endif

// Counts. A rate is below 2^63 - 2^36, and a count that passes s32 becomes its largest value.
LB_API uchar lb_random_bernoulli_u8(LBI_ELEMENT, float p);
LB_API int lb_random_poisson_s32(LBI_ELEMENT, float rate);
LB_API long lb_random_poisson_s64(LBI_ELEMENT, float rate);
LB_API int lb_random_binomial_s32(LBI_ELEMENT, int trials, float p);
LB_API long lb_random_binomial_s64(LBI_ELEMENT, long trials, float p);
// The same for a parameter that is no float, on any device: pass the bit pattern of a double.
LB_API uchar lb_random_bernoulli_wide(LBI_ELEMENT, ulong p_bits);
LB_API long lb_random_poisson_wide(LBI_ELEMENT, ulong rate_bits);
LB_API long lb_random_binomial_wide(LBI_ELEMENT, long trials, ulong p_bits);

// ---- PyTorch/XLA

// All that the streams need of a shape: the extent of the axis along which values are paired, and
// the product of the later extents. Rank 0 is a scalar.
LB_API void lb_xla_pairing(__private const ulong* extents, int rank, __private ulong2* pairing);

// Element i of an operation, in row-major order. Parameters may differ from element to element.
#define LBI_XLA_ELEMENT int generator, ulong seed, __private const ulong2 *pairing, ulong i

// The words behind the distributions, which use counter 0. With LB_XLA_DEFAULT or LB_XLA_THREEFRY
// they are also RngBitGenerator's for the state (seed, counter).
LB_API uint lb_xla_bits_u32(LBI_XLA_ELEMENT, ulong counter);
LB_API ulong lb_xla_bits_u64(LBI_XLA_ELEMENT, ulong counter);

LB_API int lb_xla_uniform_s32(LBI_XLA_ELEMENT, int low, int high);
LB_API uint lb_xla_uniform_u32(LBI_XLA_ELEMENT, uint low, uint high);
LB_API long lb_xla_uniform_s64(LBI_XLA_ELEMENT, long low, long high);
LB_API ulong lb_xla_uniform_u64(LBI_XLA_ELEMENT, ulong low, ulong high);

LB_API ushort lb_xla_uniform_f16(LBI_XLA_ELEMENT, ushort low, ushort high, int options);
LB_API ushort lb_xla_normal_f16(LBI_XLA_ELEMENT, ushort mean, ushort deviation, int options);
LB_API ushort lb_xla_uniform_bf16(LBI_XLA_ELEMENT, ushort low, ushort high, int options);
LB_API ushort lb_xla_normal_bf16(LBI_XLA_ELEMENT, ushort mean, ushort deviation, int options);
LB_API float lb_xla_uniform_f32(LBI_XLA_ELEMENT, float low, float high, int options);
LB_API float lb_xla_normal_f32(LBI_XLA_ELEMENT, float mean, float deviation, int options);
LB_API void lb_xla_uniform_c64(LBI_XLA_ELEMENT, float low, float high, int options,
                               __private float2* value);
LB_API void lb_xla_normal_c64(LBI_XLA_ELEMENT, float mean, float imaginary_mean, float deviation,
                              __private float2* value);
#if LB_FP64
LB_API double lb_xla_uniform_f64(LBI_XLA_ELEMENT, double low, double high, int options);
LB_API double lb_xla_normal_f64(LBI_XLA_ELEMENT, double mean, double deviation, int options);
LB_API void lb_xla_uniform_c128(LBI_XLA_ELEMENT, double low, double high, int options,
                                __private double2* value);
LB_API void lb_xla_normal_c128(LBI_XLA_ELEMENT, double mean, double imaginary_mean,
                               double deviation, __private double2* value);
#endif

// ---- Paddle
//
// Values come in pairs: two real elements, or one complex element. A call for an odd count of real
// elements throws the last value away.

// One attempt on two engine outputs. If the verdict is to accept, *pair is two standard normals.
LB_API int lb_paddle_attempt_f32(ulong first, ulong second, int options, __private float2* pair);
// Makes attempts until one is accepted.
LB_API void lb_paddle_next_f32(__private lb_mt19937_64* engine, int options,
                               __private float2* pair);

// From a standard normal to a real element, or to one part of a complex element.
LB_API ushort lb_paddle_scale_f16(float z, float mean, float deviation, int options);
LB_API ushort lb_paddle_scale_bf16(float z, float mean, float deviation, int options);
LB_API float lb_paddle_scale_f32(float z, float mean, float deviation, int options);
LB_API float lb_paddle_scale_c64(float z, float mean, float deviation, int options);

#if LB_FP64
LB_API int lb_paddle_attempt_f64(ulong first, ulong second, int options, __private double2* pair);
LB_API void lb_paddle_next_f64(__private lb_mt19937_64* engine, int options,
                               __private double2* pair);
LB_API double lb_paddle_scale_f64(double z, float mean, float deviation, int options);
LB_API double lb_paddle_scale_c128(double z, float mean, float deviation, int options);
#endif

// A uniform from one engine output. If the verdict is to reject, the next output takes its place.
LB_API int lb_paddle_uniform_s32(ulong word, int low, int last, __private int* value);
LB_API int lb_paddle_uniform_f16(ulong word, float low, float high, int options,
                                 __private ushort* value);
LB_API int lb_paddle_uniform_bf16(ulong word, float low, float high, int options,
                                  __private ushort* value);
LB_API int lb_paddle_uniform_f32(ulong word, float low, float high, int options,
                                 __private float* value);
#if LB_FP64
LB_API int lb_paddle_uniform_f64(ulong word, float low, float high, int options,
                                 __private double* value);
#endif

// ---- PyTorch
//
// A uint word is an output of lb_mt19937. A ulong word is two, the first being the high half.

// For every integer type. A range of under 2^28 values takes a word of one output.
LB_API long lb_torch_uniform_s64(ulong word, long low, long last);
LB_API ushort lb_torch_uniform_f16(uint word, ushort low, ushort high);
LB_API ushort lb_torch_uniform_bf16(uint word, ushort low, ushort high);
LB_API float lb_torch_uniform_f32(uint word, float low, float high);

// Elements j and j + 8 of a block of 16 are the pair of its words j and j + 8. An array of under 16
// elements takes its pairs from the f64 function, and draws each angle's word first.
LB_API void lb_torch_normal_f16(uint radius_word, uint angle_word, ushort mean, ushort deviation,
                                __private ushort2* pair);
LB_API void lb_torch_normal_bf16(uint radius_word, uint angle_word, ushort mean, ushort deviation,
                                 __private ushort2* pair);
LB_API void lb_torch_normal_f32(uint radius_word, uint angle_word, float mean, float deviation,
                                __private float2* pair);

#if LB_FP64
LB_API double lb_torch_uniform_f64(ulong word, double low, double high);
LB_API void lb_torch_normal_f64(ulong radius_word, ulong angle_word, double mean, double deviation,
                                __private double2* pair);
#endif

// ---- JAX
//
// A key's first word is its high half, so jax.random.key(seed) is (uint)seed, or with
// jax_enable_x64 the whole seed. `legacy_size` is 0, or with jax_threefry_partitionable off the
// size of the array, which has under 2^32 - 1 words.
#define LBI_JAX_ELEMENT ulong key, ulong legacy_size, ulong i

// Key i of jax.random.split, and jax.random.fold_in.
LB_API ulong lb_jax_split(LBI_JAX_ELEMENT);
LB_API ulong lb_jax_fold_in(ulong key, uint data);

LB_API uchar lb_jax_bits_u8(LBI_JAX_ELEMENT);
LB_API ushort lb_jax_bits_u16(LBI_JAX_ELEMENT);
LB_API uint lb_jax_bits_u32(LBI_JAX_ELEMENT);
LB_API ulong lb_jax_bits_u64(LBI_JAX_ELEMENT);

// randint, with `last` included. The narrower types are s32's elements.
LB_API int lb_jax_uniform_s32(LBI_JAX_ELEMENT, int low, int last);
LB_API uint lb_jax_uniform_u32(LBI_JAX_ELEMENT, uint low, uint last);
LB_API long lb_jax_uniform_s64(LBI_JAX_ELEMENT, long low, long last);
LB_API ulong lb_jax_uniform_u64(LBI_JAX_ELEMENT, ulong low, ulong last);

LB_API ushort lb_jax_uniform_f16(LBI_JAX_ELEMENT, ushort low, ushort high);
LB_API ushort lb_jax_normal_f16(LBI_JAX_ELEMENT);
LB_API ushort lb_jax_uniform_bf16(LBI_JAX_ELEMENT, ushort low, ushort high);
LB_API ushort lb_jax_normal_bf16(LBI_JAX_ELEMENT);
LB_API float lb_jax_uniform_f32(LBI_JAX_ELEMENT, float low, float high);
LB_API float lb_jax_normal_f32(LBI_JAX_ELEMENT);
#if LB_FP64
LB_API double lb_jax_uniform_f64(LBI_JAX_ELEMENT, double low, double high);
LB_API double lb_jax_normal_f64(LBI_JAX_ELEMENT);
#endif

// ---- cuRAND
//
// The result of call i, from 0, of one function after curand_init(seed, subsequence, offset).
#define LBI_CURAND_ELEMENT ulong seed, ulong subsequence, ulong offset, ulong i

LB_API uint lb_curand_bits_u32(LBI_CURAND_ELEMENT);
LB_API float lb_curand_uniform_f32(LBI_CURAND_ELEMENT);
LB_API float lb_curand_normal_f32(LBI_CURAND_ELEMENT);
#if LB_FP64
LB_API double lb_curand_uniform_f64(LBI_CURAND_ELEMENT);
LB_API double lb_curand_normal_f64(LBI_CURAND_ELEMENT);
#endif

#endif
