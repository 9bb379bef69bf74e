// Included for images that have the access LBI_READS or LBI_WRITES. A module needs no function that
// only passes a call on.

LBI_FETCH_API LBI_COLOUR lbi_read_imagef(LBI_READS LBI_IMAGE image, LBI_POINT(int) at) {
  const int order = get_image_channel_order(image), type = get_image_channel_data_type(image);
#ifndef LBI_IS_DEPTH
  if (lbi_is_stored_grey(type)) return lbi_grey_as_read(LBI_FETCH(read_imagei, at), order, type);
#endif
  return LBI_COLOUR_OF(lbi_as_read((float4)LBI_FETCH(read_imagef, at), order, type));
}

#ifndef LBI_IS_DEPTH
LBI_OVERLOAD int4 lbi_read_imagei(LBI_READS LBI_IMAGE image, LBI_POINT(int) at) {
  return LBI_FETCH(read_imagei, at);
}
LBI_OVERLOAD uint4 lbi_read_imageui(LBI_READS LBI_IMAGE image, LBI_POINT(int) at) {
  return LBI_FETCH(read_imageui, at);
}
#ifdef cl_khr_fp16
LBI_LAYER_API half4 lbi_read_imageh(LBI_READS LBI_IMAGE image, LBI_POINT(int) at) {
  return convert_half4(lbi_read_imagef(image, at));
}
#endif
#endif

#if LBI_AXES != 3 || defined(cl_khr_3d_image_writes) || defined(__opencl_c_3d_image_writes)
LBI_LAYER_API void lbi_write_imagef(LBI_WRITES LBI_IMAGE image, LBI_POINT(int) at,
                                    LBI_COLOUR colour) {
  const int order = get_image_channel_order(image), type = get_image_channel_data_type(image);
#ifndef LBI_IS_DEPTH
  if (lbi_is_stored_grey(type)) {
    write_imagei(image, at, lbi_grey_to_write(colour.x, type));
    return;
  }
#endif
  write_imagef(image, at, LBI_COLOUR_OF(lbi_to_write((float4)colour, order, type)));
}
#if defined(cl_khr_fp16) && !defined(LBI_IS_DEPTH)
LBI_LAYER_API void lbi_write_imageh(LBI_WRITES LBI_IMAGE image, LBI_POINT(int) at, half4 colour) {
  lbi_write_imagef(image, at, convert_float4(colour));
}
#endif
#endif

#undef LBI_READS
#undef LBI_WRITES
