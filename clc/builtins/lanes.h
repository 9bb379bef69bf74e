// How the geometric functions take vectors of any length: as arrays of four lanes, since targets
// disagree on how to pass a vector. Spare lanes hold -0 in x and +0 in y, which changes no sum. The
// result replaces x.
#pragma once

#define LBI_LANES LBI_PRIVATE LBI_T*

// LBI_LANES_API is as LBI_SHARED, and exported. Such a function is always inlined in the end, since
// runtimes have faults with private arrays and 3-vectors in calls. So a step of it that may negate
// is an LBI_STEP_API function of scalars, which stays a call wherever an LB_API one does.
#ifdef LBI_SINGLE_FILE
#define LBI_LANES_API LBI_CHEAP_API
#define LBI_STEP_API LB_API
#else
#define LBI_LANES_API __attribute__((hot))
#define LBI_STEP_API __attribute__((hot, leaf))
#endif
