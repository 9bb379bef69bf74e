// Which profile is being compiled, and how its symbols are linked.
#ifndef LASTBIT_CONFIG_H
#define LASTBIT_CONFIG_H

// LB_FP64 is 0 in the nofp64 profile: on a device without double, or with -DLB_NOFP64.
#if !defined(LB_NOFP64) && (defined(cl_khr_fp64) || defined(__opencl_c_fp64))
#define LB_FP64 1
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#else
#define LB_FP64 0
#endif

#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_generic_address_space)
#define LBI_HAS_GENERIC
#endif

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

// Intel's CPU runtime vectorises a kernel that has a rare call, which is cheap if no lane makes it.
// Elsewhere a branch costs more than the shorter path saves.
#if defined(cl_intel_vec_len_hint) && LB_FP64
#define LBI_MASKS_BRANCHES
#endif

// Runtimes vectorise across work-items only through calls that they have inlined.
#define LBI_INLINE static inline __attribute__((always_inline, unused))
#define LBI_OVERLOAD LBI_INLINE __attribute__((overloadable))

// In front of a user's source the symbols are static, so only those in use are compiled.
#if defined(LBI_SINGLE_FILE) && !defined(LB_EXPORT_SYMBOLS)
#define LB_API LBI_INLINE
#elif defined(LB_EXPORT_SYMBOLS)
#define LB_API __attribute__((always_inline))
#else
#define LB_API
#endif

#endif
