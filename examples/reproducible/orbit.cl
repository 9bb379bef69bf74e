// A chaotic map: one wrong last bit soon changes every digit. Nothing here mentions lastbit.
kernel void orbit(global float* points) {
  const size_t i = get_global_id(0);
  float x = points[i];
  for (int step = 0; step < 200; ++step) x = hypot(exp(sin(x * 8.0f)), log2(x + 1.0f));
  points[i] = x;
}
