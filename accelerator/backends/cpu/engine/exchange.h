// Gives the lanes of a warp the results of their warp calls, in a kernel that runs as loops.
#pragma once

#include <acc/cpu/compiled/records.h>

// Kernels have loops only on x86-64, and run them only with AVX2.
#ifdef __x86_64__
#define LOOPS_TARGET __attribute__((target("avx2,bmi,bmi2")))
#else
#define LOOPS_TARGET
#endif

// The lanes whose element of `values`, an array of 32, equals `value`.
unsigned exchange_lanes_with(const unsigned *values, unsigned value);

// Completes the wait at `place` for `lanes` of the warp that starts at rank `first`. `met` has
// every lane of that warp which ends a wait now, at whatever place.
void exchange_complete(accCpuFrame *frame, const accCpuPlace *place, unsigned first, unsigned lanes,
                       unsigned met);

// The same for a shuffle among all the lanes of each warp, for the block's first `threads`.
void exchange_shuffle_whole_warps(accCpuFrame *frame, const accCpuPlace *place, unsigned threads);
