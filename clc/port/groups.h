// The bodies of groups, each of which computes a function on n lanes for the vector overloads.
//
// Compilers do not reliably turn a call per lane into vector instructions, so a group asks LLVM's
// loop vectoriser, which changes no operation and so no bit. For a module that runs in our build,
// and for lastbit.cl in the runtime's.
//
// A group is passed in memory because targets disagree on how to pass a vector. The results replace
// `first`. `second` holds the second arguments or takes the second results, and a function of one
// argument ignores it. spirv/generate/groups.py writes the heads, and the calls for lane i.
#pragma once

#define LBI_PRAGMA(text) _Pragma(#text)

// clang-format off
#define LBI_IN_LANES(n, statement)                                                \
  {                                                                               \
    int i = 0;                                                                    \
    LBI_PRAGMA(clang loop vectorize_width(n) interleave_count(1) unroll(disable)) \
    do { statement; } while (++i < n);                                            \
  }

#define LBI_BY_LANE(n, statement) LBI_UNROLL for (int i = 0; i < n; ++i) { statement; }

// In halves, which processors turn into one test of a mask.
#define LBI_ANY_OF_2(v) ((v).lo | (v).hi)
#define LBI_ANY_OF_4(v) LBI_ANY_OF_2(LBI_ANY_OF_2(v))
#define LBI_ANY_OF_8(v) LBI_ANY_OF_4(LBI_ANY_OF_2(v))

// For a function without a branch.
#define LBI_PLAIN_GROUP(n, call) (void)second; LBI_IN_LANES(n, first[i] = call)

// Only straight-line code is vectorised. So `trial` runs on all lanes, and `rare` mends those that
// it leaves in doubt. That loop runs over vectors, since PoCL would keep an array in memory for
// every work-item. It calls `rare` on `x` and `other`. T, Second and Mask are the lanes' types.
//
// Intel's runtime would vectorise eight lanes again across work-items, at twice the cost. Four are
// its choice, since it has a fault in scalar kernels: docs/evidence/runtimes.md.
#define LBI_TRIED_GROUP(n, T, Second, Mask, has_second, gives_second, trial, is_also_sure, rare)   \
  T result[n];                                                                                     \
  union { Mask##n all; Mask lane[n]; } doubt;                                                      \
  LBI_IN_LANES(n, const lbi_##T##_trial quick = trial; result[i] = quick.value;                    \
                  doubt.lane[i] = (LBI_USES_QUICK_PATH & quick.is_sure & is_also_sure) ? 0 : -1)   \
  const Mask##n doubts = doubt.all;                                                                \
  if (!LBI_USUALLY(LBI_ANY_OF_##n(doubts) == 0)) {                                                 \
    if (n == 8) { LBI_KEEP_SERIAL }                                                                \
    T##n firsts = 0, results = 0;                                                                  \
    Second##n seconds = 0;                                                                         \
    LBI_BY_LANE(n, firsts[i] = first[i]; results[i] = result[i])                                   \
    if (has_second) LBI_BY_LANE(n, seconds[i] = second[i])                                         \
    _Pragma("nounroll") for (int i = 0; i < n; ++i) {                                              \
      if (doubts[i] != 0) {                                                                        \
        const T x = firsts[i];                                                                     \
        Second other = seconds[i];                                                                 \
        results[i] = rare;                                                                         \
        seconds[i] = other;                                                                        \
      }                                                                                            \
    }                                                                                              \
    LBI_BY_LANE(n, result[i] = results[i])                                                         \
    if (gives_second) LBI_BY_LANE(n, second[i] = seconds[i])                                       \
  }                                                                                                \
  LBI_IN_LANES(n, first[i] = result[i])
// clang-format on
