// How the geometric functions take vectors of any length: as arrays of four lanes, since targets
// disagree on how to pass a vector. Spare lanes hold -0 in x and +0 in y, which changes no sum. The
// result replaces x.
#pragma once

#define LBI_LANES LBI_PRIVATE LBI_T*

// For a function that is cheap but for the symbols that it calls. A module inlines those, and holds
// one copy of the whole, as with LBI_SHARED.
#ifdef LBI_SINGLE_FILE
#define LBI_LANES_API LBI_CHEAP_API
#else
#define LBI_LANES_API __attribute__((hot, leaf))
#endif
