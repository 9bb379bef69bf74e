// On PoCL's processors a sub-group is a whole row of the work-group, and all run in step. PoCL 7.1
// can be told another size, but then overruns its memory unless that divides the work-group. So
// each row is cut into sub-groups here, as Intel's runtime cuts it.

LBI_INLINE uint lbi_get_max_sub_group_size(void) { return LBI_SUB_GROUP_SIZE; }
LBI_INLINE uint lbi_get_sub_group_local_id(void) { return get_local_id(0) % LBI_SUB_GROUP_SIZE; }
LBI_INLINE uint lbi_first_lane(void) { return get_local_id(0) - lbi_get_sub_group_local_id(); }

LBI_INLINE uint lbi_get_sub_group_size(void) {
  const uint rest = get_local_size(0) - lbi_first_lane();
  return rest < LBI_SUB_GROUP_SIZE ? rest : LBI_SUB_GROUP_SIZE;
}

LBI_INLINE uint lbi_sub_groups_in_row(void) {
  return (get_local_size(0) + LBI_SUB_GROUP_SIZE - 1) / LBI_SUB_GROUP_SIZE;
}
LBI_INLINE uint lbi_get_num_sub_groups(void) {
  return get_num_sub_groups() * lbi_sub_groups_in_row();
}
LBI_INLINE uint lbi_get_enqueued_num_sub_groups(void) { return lbi_get_num_sub_groups(); }
LBI_INLINE uint lbi_get_sub_group_id(void) {
  return get_sub_group_id() * lbi_sub_groups_in_row() + get_local_id(0) / LBI_SUB_GROUP_SIZE;
}

#define LBI_DEFINE_SHUFFLES(T)                                                 \
  LBI_OVERLOAD T lbi_sub_group_shuffle(T x, uint lane) {                       \
    return sub_group_shuffle(x, lbi_first_lane() + lane % LBI_SUB_GROUP_SIZE); \
  }                                                                            \
  LBI_OVERLOAD T lbi_sub_group_broadcast(T x, uint lane) {                     \
    return lbi_sub_group_shuffle(x, lane);                                     \
  }                                                                            \
  LBI_OVERLOAD T lbi_sub_group_shuffle_xor(T x, uint mask) {                   \
    return lbi_sub_group_shuffle(x, lbi_get_sub_group_local_id() ^ mask);      \
  }
LBI_EACH_INTEGER(LBI_DEFINE_SHUFFLES)
LBI_EACH_REAL(LBI_DEFINE_SHUFFLES)

#define LBI_ROW_add(a, b) (ulong)(a) + (ulong)(b)
#define LBI_ROW_min(a, b) (b < a ? b : a)
#define LBI_ROW_max(a, b) (a < b ? b : a)

// Each turn doubles the number of lanes that a result covers.
#define LBI_DEFINE_SCANS(T, operation, identity)                                        \
  LBI_OVERLOAD T lbi_sub_group_scan_inclusive_##operation(T n) {                        \
    for (uint back = 1; back < LBI_SUB_GROUP_SIZE; back *= 2) {                         \
      const T other = lbi_sub_group_shuffle(n, lbi_get_sub_group_local_id() - back);    \
      n = lbi_get_sub_group_local_id() < back ? n : (T)(LBI_ROW_##operation(n, other)); \
    }                                                                                   \
    return n;                                                                           \
  }                                                                                     \
  LBI_OVERLOAD T lbi_sub_group_scan_exclusive_##operation(T n) {                        \
    n = lbi_sub_group_shuffle(lbi_sub_group_scan_inclusive_##operation(n),              \
                              lbi_get_sub_group_local_id() - 1);                        \
    return lbi_get_sub_group_local_id() == 0 ? identity : n;                            \
  }                                                                                     \
  LBI_OVERLOAD T lbi_sub_group_reduce_##operation(T n) {                                \
    return lbi_sub_group_shuffle(lbi_sub_group_scan_inclusive_##operation(n),           \
                                 lbi_get_sub_group_size() - 1);                         \
  }
#define LBI_DEFINE_INTEGER(T, least, most) \
  LBI_DEFINE_SCANS(T, add, 0) LBI_DEFINE_SCANS(T, min, most) LBI_DEFINE_SCANS(T, max, least)
LBI_DEFINE_INTEGER(int, INT_MIN, INT_MAX)
LBI_DEFINE_INTEGER(uint, 0, UINT_MAX)
LBI_DEFINE_INTEGER(long, LONG_MIN, LONG_MAX)
LBI_DEFINE_INTEGER(ulong, 0, ULONG_MAX)

LBI_INLINE int lbi_sub_group_any(int is_true) { return lbi_sub_group_reduce_max(is_true != 0); }
LBI_INLINE int lbi_sub_group_all(int is_true) { return lbi_sub_group_reduce_min(is_true != 0); }

#ifdef cl_khr_subgroup_ballot
LBI_INLINE uint4 lbi_sub_group_ballot(int is_true) {
  return (uint4)(lbi_sub_group_reduce_add((uint)(is_true != 0) << lbi_get_sub_group_local_id()), 0,
                 0, 0);
}
#endif
