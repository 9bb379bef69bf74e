// The integer codes that the functions of random.h take and return. Host code can include it too.
#ifndef LASTBIT_RANDOM_CODES_H
#define LASTBIT_RANDOM_CODES_H

enum {
  // Variants of the compatible streams: `options` is 0, or some of these joined with |.
  LB_RANDOM_FUSED = 1,     // scale and shift with one rounding
  LB_PADDLE_GCC16 = 2,     // libstdc++ from GCC 16 on
  LB_PADDLE_TRUNCATE = 4,  // narrow to f16 and bf16 towards zero

  // A `generator`, as XLA_RNG_BIT_GENERATOR names them.
  LB_XLA_DEFAULT = 0,
  LB_XLA_PHILOX = 1,
  LB_XLA_THREEFRY = 2,

  // The verdict on one of Paddle's attempts. A dropped word leaves the stream, and the other word
  // stays to be paired with the next.
  LB_PADDLE_REJECTED = 0,
  LB_PADDLE_ACCEPTED = 1,
  LB_PADDLE_FIRST_DROPPED = 2,
  LB_PADDLE_SECOND_DROPPED = 3
};

#endif
