// With -DLB_STANDARD_NAMES, exp, fmax and the rest mean lastbit's in the source that follows.
//
// Each of the vendor's overloads is declared again under an assembler name of ours, since
// llvm-spirv turns a call to the mangled one into the vendor's instruction. Our body is an inline
// function of that name. Clang emits it last, and only if the program has defined no overload of
// its own, which would have that name too.
#define LBI_DECLARED __attribute__((overloadable))
#define LBI_LACKING                                                                  \
  __attribute__((                                                                    \
      unavailable("-DLB_NOFP64 leaves out lastbit's; use lastbit-mixed.spv without " \
                  "it, or take the vendor's with -DLB_ALLOW_VENDOR")))

// PoCL inlines ours at once, unless it is weak. That would shut out the program's overload in
// another unit, and lay ours open to PoCL 7's fault at barriers (docs/evidence/runtimes.md). Weak
// functions are slow before PoCL 7, the first with LLVM 19. The layer sees for itself where they
// are needed.
#if defined(_KERNEL_RENAMES_H) && \
    (defined(LBI_LAYER) ? defined(LBI_MAY_MEET_OWN) : __clang_major__ >= 19)
#define LBI_YIELDING __attribute__((weak))
#else
#define LBI_YIELDING __attribute__((always_inline))
#endif

#if defined(__cplusplus)
#define LBI_STANDARD extern "C" inline LBI_YIELDING
#elif __OPENCL_C_VERSION__ >= 120 || defined(cl_clang_storage_class_specifiers)
#define LBI_STANDARD extern __inline__ __attribute__((gnu_inline)) LBI_YIELDING
#elif defined(_KERNEL_RENAMES_H)
#define LBI_STANDARD __inline__ LBI_YIELDING
#elif defined(LBI_MAY_MEET_OWN)
// This clashes with a definition in the same unit, and the layer then tries again without it.
#define LBI_STANDARD __attribute__((weak))
#else
#define LBI_STANDARD LBI_INLINE
#endif

// Pointers go to the same address spaces as in the vendor's overloads.
#if !defined(LBI_HAS_GENERIC) || defined(__opencl_c_named_address_space_builtins)
#define LBI_HAS_NAMED_SPACES
#endif

// What our ilogb returns.
#undef FP_ILOGB0
#undef FP_ILOGBNAN
#define FP_ILOGB0 INT_MIN
#define FP_ILOGBNAN INT_MAX
