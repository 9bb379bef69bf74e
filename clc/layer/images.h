// read_image and write_image for each type of image, made of the device's unfiltered reads.
#pragma once

#include "channels.h"
#include "linkage.h"
#include "sampling.h"

#if __OPENCL_C_VERSION__ >= 120 || defined(__cplusplus)
#define LBI_HAS_ALL_IMAGES
#define LBI_FETCH(read, at) read(image, at)
#else
__constant sampler_t lbi_plain_sampler = CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;
#define LBI_FETCH(read, at) read(image, lbi_plain_sampler, at)
#endif

// Intel's CPU runtime is slow to build a kernel in which these reads are inlined.
#ifdef cl_intel_vec_len_hint
#define LBI_FETCH_API LBI_RARE __attribute__((overloadable))
#else
#define LBI_FETCH_API LBI_LAYER_API
#endif

#define LBI_PASTE(a, b) a##b
#define LBI_VECTOR(T, lanes) LBI_PASTE(T, lanes)
#define LBI_POINT(T) LBI_VECTOR(T, LBI_LANES)

#define LBI_SAMPLE __read_only LBI_IMAGE image, lbi_sampler sampler, LBI_POINT(LBI_T) at

// The pixel at an index, or the border.
#define LBI_NARROWED_(v) (v).x
#define LBI_NARROWED_2(v) (v).xy
#define LBI_NARROWED_4(v) (v)
#define LBI_PIXEL(T, read, index)                          \
  ((index.x | index.y | index.z) >= 0                      \
       ? (T)(read(image, LBI_POINT(LBI_NARROWED_)(index))) \
       : (T)(0, 0, 0, lbi_has_opaque_border(get_image_channel_order(image))))

#define LBI_RETURN_NEAREST(T, read)                                 \
  lbi_taps nearest = {{0}, {0}, {0}};                               \
  lbi_find_taps(image, sampler & ~CLK_FILTER_LINEAR, at, &nearest); \
  const int4 index = lbi_corner(&nearest, 0);                       \
  return LBI_COLOUR_OF(LBI_PIXEL(T, read, index))

#define LBI_DEFINE_WIDENED(T)                                       \
  LBI_OVERLOAD T##4 lbi_widened(T v) { return (T##4)(v, 0, 0, 0); } \
  LBI_OVERLOAD T##4 lbi_widened(T##2 v) { return (T##4)(v, 0, 0); } \
  LBI_OVERLOAD T##4 lbi_widened(T##4 v) { return v; }
LBI_DEFINE_WIDENED(int)
LBI_DEFINE_WIDENED(float)

#define LBI_IMAGE image2d_t
#define LBI_LANES 2
#define LBI_AXES 2
#include "image.inc"

#define LBI_IMAGE image3d_t
#define LBI_LANES 4
#define LBI_AXES 3
#include "image.inc"

#ifdef LBI_HAS_ALL_IMAGES
#define LBI_IMAGE image1d_t
#define LBI_LANES
#define LBI_AXES 1
#include "image.inc"

#define LBI_IMAGE image1d_buffer_t
#define LBI_LANES
#include "image.inc"

#define LBI_IMAGE image1d_array_t
#define LBI_LANES 2
#define LBI_AXES 1
#define LBI_HAS_LAYERS
#include "image.inc"

#define LBI_IMAGE image2d_array_t
#define LBI_LANES 4
#define LBI_AXES 2
#define LBI_HAS_LAYERS
#include "image.inc"

#ifdef cl_khr_depth_images
#define LBI_IMAGE image2d_depth_t
#define LBI_LANES 2
#define LBI_AXES 2
#define LBI_IS_DEPTH
#include "image.inc"

#define LBI_IMAGE image2d_array_depth_t
#define LBI_LANES 4
#define LBI_AXES 2
#define LBI_HAS_LAYERS
#define LBI_IS_DEPTH
#include "image.inc"
#endif
#endif
