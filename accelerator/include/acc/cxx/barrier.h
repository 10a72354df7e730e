// acc::cxx::barrier<scope, Completion> is the standard's, with wait_parity. One in shared memory is
// set up by a single thread, with init(&barrier, count), before a __syncthreads.
//
// memcpy_async([group,] to, from, bytes, barrier) starts a copy that is complete when the barrier's
// current phase is. Every thread of the group must call it. `bytes` may be an aligned_size_t<N>,
// which promises that it and both addresses are multiples of N.
#ifndef ACC_CXX_BARRIER_H
#define ACC_CXX_BARRIER_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_barrier)

#include <acc/detail/end.h>

#endif
