// What a C++, CUDA or HIP compiler is compiling for.
#pragma once

#ifndef LBI_NO_HOST_HEADERS
#include <cmath>
#include <cstdint>
#include <cstring>
#endif

#define LB_FP64 1

#if defined(__CUDACC__) || defined(__CUDA__) || defined(__HIP__)
#define LBI_EVERYWHERE __host__ __device__
#else
#define LBI_EVERYWHERE
#endif

#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define LBI_ON_GPU
#endif
