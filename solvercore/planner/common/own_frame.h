// A car's stack is small. A function with large local variables is marked, so that the compiler does not
// merge them into the frame of a caller that goes on to search.

#pragma once

#ifdef _MSC_VER
#define SOKOSCOPE_OWN_FRAME __declspec(noinline)
#else
#define SOKOSCOPE_OWN_FRAME [[gnu::noinline]]
#endif
