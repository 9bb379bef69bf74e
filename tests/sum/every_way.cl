// Row r of work-groups adds the terms from starts[r] to starts[r + 1], in every way that a kernel
// can. Its four accumulators come from the work-group reduction, and from atomics: local, global
// and merged.
#define EVERY_WAY(type, T, wide)                                                              \
  kernel void every_way_##type(global const T* x, global const T* y, int is_dot,              \
                               global const uint* starts, global lb_##wide##_sum* sums,       \
                               global T* results) {                                           \
    local lb_##wide##_sum scratch, shared;                                                    \
    const lb_##wide##_sum empty = {{0}};                                                      \
    const uint row = get_group_id(1), first = starts[row], end = starts[row + 1];             \
    const uint item = get_local_id(1) * get_local_size(0) + get_local_id(0);                  \
    const uint items = get_local_size(0) * get_local_size(1);                                 \
    if (item == 0) shared = empty;                                                            \
    barrier(CLK_LOCAL_MEM_FENCE);                                                             \
                                                                                              \
    lb_##wide##_sum own = empty, part = empty, other = empty;                                 \
    for (uint i = first + item; i < end; i += items) {                                        \
      const bool is_this_groups = i % get_num_groups(0) == get_group_id(0);                   \
      if (is_dot) {                                                                           \
        lb_sum_add_product_##type(is_this_groups ? &part : &own, x[i], y[i]);                 \
        lb_sum_atomic_add_product_##type(&shared, x[i], y[i]);                                \
        if (is_this_groups) lb_sum_atomic_add_product_##type(sums + 4 * row + 2, x[i], y[i]); \
      } else {                                                                                \
        lb_sum_add_##type(is_this_groups ? &part : &own, x[i]);                               \
        lb_sum_atomic_add_##type(&shared, x[i]);                                              \
        if (is_this_groups) lb_sum_atomic_add_##type(sums + 4 * row + 2, x[i]);               \
      }                                                                                       \
    }                                                                                         \
    lb_sum_atomic_merge_##wide(sums + 4 * row + 3, &part);                                    \
    lb_sum_merge_##wide(&own, &part);                                                         \
    lb_sum_work_group_##wide(&own, &scratch);                                                 \
    lb_sum_work_group_##wide(&other, &scratch); /* Must leave the first result alone. */      \
    if (get_group_id(0) == 0 && item == row % items) {                                        \
      sums[4 * row] = own;                                                                    \
      sums[4 * row + 1] = shared;                                                             \
      results[2 * row] = lb_sum_round_##type(&own);                                           \
      results[2 * row + 1] = lb_sum_mean_##type(&own, end - first);                           \
    }                                                                                         \
  }

EVERY_WAY(f16, ushort, f32)
EVERY_WAY(bf16, ushort, f32)
EVERY_WAY(f32, float, f32)
#if LB_FP64
EVERY_WAY(f64, double, f64)
#endif
