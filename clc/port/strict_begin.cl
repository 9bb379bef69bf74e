// The user's build options also compile the library, which needs every operation as written. Clang
// ignores float_control on some targets; the second pragma works on all. Warnings are for the
// library's own build: here they would only slow the user's, or fail it under -Werror.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Weverything"
#pragma float_control(precise, on, push)
#if __clang_major__ >= 11
#pragma clang fp reassociate(off)
#endif
#endif

// A macro of the user's, such as -Duint=unsigned, may have kept the compiler from declaring these.
typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;

// OpenCL C 1.1 has no `static`. Like every macro of an ordinary name, this one ends with the file.
#if __OPENCL_C_VERSION__ < 120 && defined(cl_clang_storage_class_specifiers)
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : enable
#elif __OPENCL_C_VERSION__ < 120 && !defined(__cplusplus)
#define static __attribute__((internal_linkage))
#endif
