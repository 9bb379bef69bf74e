// The kernels of lastbit::Reducer, which add `count` values or products to `total`.
//
// On a CPU each group is one work-item, which takes a run of neighbours in a loop that the compiler
// vectorises. With LBI_INTERLEAVED, neighbouring work-items take neighbouring terms, as a GPU's
// memory needs.

#ifdef cl_intel_vec_len_hint
#define LBI_KERNEL kernel __attribute__((intel_vec_len_hint(1)))
#else
#define LBI_KERNEL kernel
#endif

typedef struct {
  ulong first, stride, count;
} lbi_share;

LBI_INLINE lbi_share lbi_share_of(ulong count) {
  const ulong item = get_global_id(0), items = get_global_size(0);
#ifdef LBI_INTERLEAVED
  return (lbi_share){item, items, count / items + (item < count % items)};
#else
  // Whole blocks, so that only the last run has a remainder.
  const ulong each = (count / items / LBI_BLOCK_TERMS + 1) * LBI_BLOCK_TERMS;
  const ulong first = item * each < count ? item * each : count;
  return (lbi_share){first, 1, count - first < each ? count - first : each};
#endif
}

#ifdef LBI_INTERLEAVED
#define LBI_GATHER(wide, own)    \
  local lb_##wide##_sum scratch; \
  lb_sum_work_group_##wide(own, &scratch)
#else
#define LBI_GATHER(wide, own)
#endif

#define LBI_REDUCTION(name, type, T, wide, factors)                                            \
  LBI_KERNEL void name##_##type(global lb_##wide##_sum* total, ulong count, global const T* x, \
                                global const T* y) {                                           \
    lb_##wide##_sum own = {{0}};                                                               \
    const lbi_share share = lbi_share_of(count);                                               \
    lbi_add_array_##type(&own, x + share.first, factors, share.stride, share.count);           \
    LBI_GATHER(wide, &own);                                                                    \
    if (get_local_id(0) == 0) lb_sum_atomic_merge_##wide(total, &own);                         \
  }
#define LBI_REDUCTIONS(type, T, wide)  \
  LBI_REDUCTION(sum, type, T, wide, 0) \
  LBI_REDUCTION(dot, type, T, wide, y + share.first)

LBI_REDUCTIONS(f16, ushort, f32)
LBI_REDUCTIONS(bf16, ushort, f32)
LBI_REDUCTIONS(f32, float, f32)
#if LB_FP64
LBI_REDUCTIONS(f64, double, f64)
#endif
