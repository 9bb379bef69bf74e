#include <lastbit/lastbit.h>

float helper(float x);

kernel void apply(global float* x) {
  *x = lb_divide(helper(*x), LB_PI_F32);
  printf("%a\n", *x);
}
