// Which profile is being compiled, and how its symbols are linked.
#ifndef LASTBIT_CONFIG_H
#define LASTBIT_CONFIG_H

// LB_FP64 says whether the double functions are there. -DLB_NOFP64 takes them from a header, since
// lastbit-nofp64.spv has none, and from AMD's compilers before LLVM 17, whose sqrt is inexact.
#if (defined(cl_khr_fp64) || defined(__opencl_c_fp64)) && \
    (!defined(LB_NOFP64) ||                               \
     (defined(LBI_SINGLE_FILE) && !(defined(__AMDGCN__) && __clang_major__ < 17)))
#define LB_FP64 1
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#else
#define LB_FP64 0
#endif

// Some of Mesa's devices have no fma. Its compiler alone takes away __SPIRV__.
#if defined(LB_NOFMA)
#define LBI_LACKS_FMA
#elif defined(__SPIRV64__) && !defined(__SPIRV__) && defined(LBI_SINGLE_FILE)
#define LBI_MAY_LACK_FMA
#endif

// LBI_ROLLED is for a loop that a GPU's compiler would unroll into more registers than it has.
#if defined(__NVPTX__) || defined(__NV_CL_C_VERSION) || defined(__AMDGCN__)
#define LBI_ON_GPU
#define LBI_ROLLED _Pragma("unroll 1")
#else
#define LBI_ROLLED
#endif

#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_generic_address_space)
#define LBI_HAS_GENERIC
#endif

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

// Intel's CPU runtime vectorises a kernel that has a rare call, which is cheap if no lane makes it.
// Elsewhere a branch costs more than the shorter path saves.
#if defined(cl_intel_vec_len_hint)
#define LBI_MASKS_BRANCHES
#endif

// Whether the vector overloads call groups (clc/port/groups.h), or the scalar form for each lane.
// A GPU's lanes are its threads. Groups in source need a compiler that vectorises a loop on
// request, which those for SPIR, such as Intel's and Mesa's, do not.
#if defined(LBI_SINGLE_FILE) ? defined(__x86_64__) || defined(__aarch64__) : !defined(LBI_ON_GPU)
#define LBI_HAS_GROUPS
#endif

// Eight floats are computed as eight doubles, which Clang would split over two narrower registers.
#if defined(__AVX512F__) && defined(__clang__)
#define LBI_WHOLE_REGISTERS __attribute__((min_vector_width(512)))
#else
#define LBI_WHOLE_REGISTERS
#endif

// Runtimes vectorise across work-items only through calls that they have inlined.
#define LBI_INLINE static inline __attribute__((always_inline, unused)) LBI_WHOLE_REGISTERS
#define LBI_OVERLOAD LBI_INLINE __attribute__((overloadable))

// For an overload that takes its result from memory. PoCL 7 would read that again after a barrier
// (docs/evidence/runtimes.md), unless the overload is still a call by then. It inlines such calls
// later.
#if defined(_KERNEL_RENAMES_H) || (defined(__SPIR__) && !defined(cl_intel_vec_len_hint))
#define LBI_GROUP_OVERLOAD static __attribute__((noinline, overloadable, unused))
#else
#define LBI_GROUP_OVERLOAD LBI_OVERLOAD
#endif

// In front of a user's source the symbols are static, so only those in use are compiled.
// LBI_CHEAP_API is for a symbol of a few operations, of which no compiler can make a negation.
#if defined(LB_EXPORT_SYMBOLS)
#define LBI_CHEAP_API __attribute__((always_inline))
#elif defined(LBI_SINGLE_FILE)
#define LBI_CHEAP_API LBI_INLINE
#else
#define LBI_CHEAP_API
#endif

// Intel's CPU runtime loses a negated value at a barrier (docs/evidence/runtimes.md), and
// optimisers form negations and move them across barriers. So there the other symbols stay calls,
// unless the layer has seen that the program has no barrier. In a module, spirv/compile.cmake finds
// them by `leaf`.
#if defined(LB_EXPORT_SYMBOLS)
#define LB_API __attribute__((always_inline, leaf))
#elif defined(LBI_SINGLE_FILE) && defined(cl_intel_vec_len_hint) && !defined(LBI_MAY_INLINE)
#define LB_API static __attribute__((noinline, unused))
#else
#define LB_API LBI_CHEAP_API
#endif

#endif
