/* <acc/nvtx.h>: ranges, marks and names for a profiler's timeline. Each name is NVTX's with `acctx`
 * for `nvtx`. On CUDA they are NVTX 3. On the CPU no profiler listens, so they do what NVTX does
 * when none is attached: nothing. The header is valid C and C++, and needs no library.
 * The functions are declared and documented in acc/nvtx/events.h. */
#ifndef ACC_NVTX_H
#define ACC_NVTX_H

#include <acc/detail/begin.h>

#include <acc/runtime.h>

#include ACC_BACKEND_PART_(nvtx)

#ifdef ACC_BACKEND_DECLARES_
#include <acc/nvtx/events.h>
#endif

#include <acc/detail/end.h>

#endif

#include <acc/target.h>
