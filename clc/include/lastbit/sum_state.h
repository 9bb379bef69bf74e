// The accumulators of sum.h. Memory that is all zero holds an empty one.
//
// Word 0 holds flags. The others are the signed digits of an integer in base 2^32, lowest first,
// whose unit is the square of the type's least subnormal. With digits in [-2^31, 2^31) an integer
// has one form only, and a change of sign carries no further than any other change.
//
// A product is below 2^554 units in float and 2^4196 in double, so 2^53 terms always fit.
#ifndef LASTBIT_SUM_STATE_H
#define LASTBIT_SUM_STATE_H

#define LB_F32_SUM_WORDS 20
#define LB_F64_SUM_WORDS 134

// For f16 and bf16 too.
typedef struct {
  int words[LB_F32_SUM_WORDS];
} lb_f32_sum;

typedef struct {
  int words[LB_F64_SUM_WORDS];
} lb_f64_sum;

#define LBI_WORDS_OF(sum) (sum)->words, (int)(sizeof((sum)->words) / sizeof(int))

// The flags. A NaN counts as both infinities.
#define LBI_HAS_TERM 1
#define LBI_HAS_PLUS_SIGN 2
#define LBI_HAS_PLUS_INFINITY 4
#define LBI_HAS_MINUS_INFINITY 8
#define LBI_HAS_NAN (LBI_HAS_PLUS_INFINITY | LBI_HAS_MINUS_INFINITY)

// What a value or a product adds: (low + high 2^LBI_HIGH_SHIFT) 2^position units, and flags.
// Both parts are below 2^53 in size.
typedef struct {
  long low, high;
  int position, flags;
} lbi_addend;

#define LBI_HIGH_SHIFT 53

#endif
