// The conversions between a channel's stored code and its float. A device's own are only near the
// specification's, but near enough to tell the code from a read and to choose it in a write.
#pragma once

#include "../arith/narrow.h"
#include "srgb.h"

// The code that stands for 1 in a channel, and its reciprocal. Both are 0 if the format is not
// normalised.
typedef struct {
  float code, reciprocal;
} lbi_scale;

typedef struct {
  lbi_scale red_and_blue, green, alpha;
} lbi_scales;

LBI_INLINE lbi_scales lbi_scales_of(int type) {
#define LBI_SCALES(r, g, a)                       \
  (lbi_scales) {                                  \
    {r, 1.0f / r}, {g, 1.0f / g}, { a, 1.0f / a } \
  }
  if (type == CLK_UNORM_INT8) return LBI_SCALES(255, 255, 255);
  if (type == CLK_UNORM_INT16) return LBI_SCALES(65535, 65535, 65535);
  if (type == CLK_SNORM_INT8) return LBI_SCALES(127, 127, 127);
  if (type == CLK_SNORM_INT16) return LBI_SCALES(32767, 32767, 32767);
  if (type == CLK_UNORM_SHORT_565) return LBI_SCALES(31, 63, 1);
  if (type == CLK_UNORM_SHORT_555) return LBI_SCALES(31, 31, 1);
  // The second is UNORM_INT_101010_2, for which older compilers have no name.
  if ((type == CLK_UNORM_INT_101010) | (type == 0x10E0)) return LBI_SCALES(1023, 1023, 3);
  return (lbi_scales){{0, 0}, {0, 0}, {0, 0}};
}

// One correction rounds the quotient correctly, which the tests check for every code.
LBI_INLINE float lbi_value_of_code(float code, lbi_scale scale) {
  const float quotient = lbi_term(code, scale.reciprocal);
  return lbi_fma(lbi_fma(quotient, 0 - scale.code, code), scale.reciprocal, quotient);
}

// The value of the code that is nearest to x.
LBI_INLINE float lbi_on_code(float x, lbi_scale scale) {
  return lbi_value_of_code(lbi_rint(lbi_term(x, scale.code)), scale);
}

LBI_RARE float lbi_on_srgb_code(float x) {
  int code = 0;
  for (int step = 128; step > 0; step >>= 1) {
    if (x >= lbi_srgb_half_steps[2 * (code + step) - 1]) code += step;
  }
  return lbi_srgb_half_steps[2 * code];
}

LBI_INLINE float4 lbi_on_codes(float4 v, int order, int type) {
  const lbi_scales scales = lbi_scales_of(type);
  if (scales.alpha.code == 0) return v;
  const float alpha = lbi_on_code(v.w, scales.alpha);
  // The four sRGB orders, which have no names before OpenCL C 2.0.
  if ((uint)(order - 0x10BF) < 4) {
    return (float4)(lbi_on_srgb_code(v.x), lbi_on_srgb_code(v.y), lbi_on_srgb_code(v.z), alpha);
  }
  return (float4)(lbi_on_code(v.x, scales.red_and_blue), lbi_on_code(v.y, scales.green),
                  lbi_on_code(v.z, scales.red_and_blue), alpha);
}

LBI_INLINE float4 lbi_as_read(float4 v, int order, int type) {
  return type == CLK_FLOAT ? v : lbi_on_codes(v, order, type);
}

LBI_INLINE float lbi_on_half(float x) { return lbi_from_f16(lbi_to_f16(x)); }

// Some devices never store the code below that of -1, so none is asked to.
LBI_INLINE float4 lbi_to_write(float4 v, int order, int type) {
  if (type == CLK_FLOAT) return v;
  if (type == CLK_HALF_FLOAT) {
    return (float4)(lbi_on_half(v.x), lbi_on_half(v.y), lbi_on_half(v.z), lbi_on_half(v.w));
  }
  if (lbi_scales_of(type).alpha.code == 0) return v;
  const float4 number = v == v ? v : 0;
  return lbi_on_codes(number < -1 ? -1 : number > 1 ? 1 : number, order, type);
}

// Where a device lacks CL_INTENSITY and CL_LUMINANCE, the host stores them as signed integers in
// CL_A and CL_R (layer/grey_images.hpp).
LBI_INLINE bool lbi_is_stored_grey(int type) { return (uint)(type - CLK_SIGNED_INT8) < 3; }

LBI_INLINE lbi_scale lbi_grey_scale(int type) {
  return lbi_scales_of(type == CLK_SIGNED_INT8 ? CLK_UNORM_INT8 : CLK_UNORM_INT16).green;
}

LBI_INLINE float4 lbi_grey_as_read(int4 stored, int order, int type) {
  const int bits = order == CLK_A ? stored.w : stored.x;
  float grey = as_float(bits);
  if (type != CLK_SIGNED_INT32) {
    const lbi_scale scale = lbi_grey_scale(type);
    grey = lbi_value_of_code(bits & (int)scale.code, scale);
  }
  return (float4)(grey, grey, grey, order == CLK_A ? grey : 1);
}

LBI_INLINE int4 lbi_grey_to_write(float grey, int type) {
  const float number = lbi_is_nan(grey) ? 0 : lbi_clamp(grey, 0, 1);
  const int code = (int)lbi_rint(lbi_term(number, lbi_grey_scale(type).code));
  return type == CLK_SIGNED_INT32  ? as_int(grey)
         : type == CLK_SIGNED_INT8 ? (char)code
                                   : (short)code;
}

// The formats that store no alpha and no padding have one. The last is sRGB.
LBI_INLINE int lbi_has_opaque_border(int order) {
  return (order == CLK_R) | (order == CLK_RG) | (order == CLK_RGB) | (order == CLK_LUMINANCE) |
         (order == 0x10BF);
}
