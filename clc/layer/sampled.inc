// Included for coordinates of LBI_T, which is int or float.

LBI_OVERLOAD void lbi_find_taps(LBI_SAMPLE, __private lbi_taps* taps) {
  const LBI_VECTOR(LBI_T, 4) point = lbi_widened(at);
  lbi_locate(taps, 0, point.x, get_image_width(image), sampler);
#if LBI_AXES > 1
  lbi_locate(taps, 1, point.y, get_image_height(image), sampler);
#endif
#if LBI_AXES > 2
  lbi_locate(taps, 2, point.z, get_image_depth(image), sampler);
#endif
#ifdef LBI_HAS_LAYERS
  taps->low[LBI_AXES] =
      lbi_layer(LBI_AXES == 1 ? point.y : point.z, (int)get_image_array_size(image));
#endif
}

// Only floats are filtered, and only at a coordinate of floats.
LBI_LAYER_API LBI_COLOUR lbi_read_imagef(LBI_SAMPLE) {
  if ((LBI_T)0.5f == 0 || !(sampler & CLK_FILTER_LINEAR)) {
    LBI_RETURN_NEAREST(float4, lbi_read_imagef);
  }
  lbi_taps taps = {{0}, {0}, {0}};
  lbi_find_taps(image, sampler, at, &taps);
  float4 sum = -0.0f;
  for (int corner = 0; corner < 1 << LBI_AXES; ++corner) {
    const int4 index = lbi_corner(&taps, corner);
    sum += lbi_weighted(LBI_PIXEL(float4, lbi_read_imagef, index), &taps, corner, LBI_AXES);
  }
  return LBI_COLOUR_OF(sum);
}

#ifndef LBI_IS_DEPTH
// SPIR-V does not tell the second from the first.
LBI_LAYER_API int4 lbi_read_imagei(LBI_SAMPLE) { LBI_RETURN_NEAREST(int4, lbi_read_imagei); }
LBI_OVERLOAD uint4 lbi_read_imageui(LBI_SAMPLE) { LBI_RETURN_NEAREST(uint4, lbi_read_imageui); }
#ifdef cl_khr_fp16
LBI_LAYER_API half4 lbi_read_imageh(LBI_SAMPLE) {
  return convert_half4(lbi_read_imagef(image, sampler, at));
}
#endif
#endif

#undef LBI_T
