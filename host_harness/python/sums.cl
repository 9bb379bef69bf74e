// The device library's sums, for sums.cpp. loops.cl includes this.

// clang-format off
#define SUMS(type, T, Sum)                                                                      \
  void lastbit_add_##type(Sum* sum, global const T* x, global const T* y, ulong count) {        \
    lbi_add_array_##type(sum, x, y, 1, count);                                                  \
  }                                                                                             \
  void lastbit_mean_##type(const Sum* sum, ulong count, T* mean) {                              \
    *mean = lb_sum_mean_##type(sum, count);                                                     \
  }
LBI_SUMMANDS(SUMS)
