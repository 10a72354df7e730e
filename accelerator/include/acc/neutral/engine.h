// What the kernel dialect asks of whatever runs kernels. Nothing here is for users to call.
//
// The headers in acc/neutral/ are written against this one alone. An engine defines these
// functions, and for kernel sources the variables threadIdx, blockIdx, blockDim and gridDim, and
// the fences. The CPU's two engines are behind acc/cpu/engine.h, and that of AMD's GPUs is
// acc/hip/engine.h.
#ifndef ACC_NEUTRAL_ENGINE_H
#define ACC_NEUTRAL_ENGINE_H

#include <acc/neutral/declared.h>
#include <acc/neutral/vector_types.h>

// A wait has to be part of the kernel's own code, even in a debug build.
#define ACC_ENGINE_CALL_ inline __attribute__((__always_inline__))

namespace accDetail::engine {

// ---- Loops that wait. Host code may call these too. ----

// If `idle`, tells the engine that the caller may be in a spin-wait, as after an atomic that
// changed nothing. This is called a poll.
ACC_ENGINE_CALL_ void pollIf(bool idle);
// Lets the other threads of the kernel run, or those of the host.
ACC_ENGINE_CALL_ void yield();
ACC_ENGINE_CALL_ void yieldToHost();
// Says that a wait made of yields is over, so that a long run of them is not taken for one spin.
ACC_ENGINE_CALL_ void noteProgress();

#ifdef ACC_KERNEL_SOURCE

// Whether a block's threads run at the same time, so that it pays to spread work over them.
#ifdef ACC_ENGINE_IS_PARALLEL_
constexpr bool isParallel = true;
#else
constexpr bool isParallel = false;
#endif

// ---- Blocks. Threads that have returned are not waited for. ----

ACC_ENGINE_CALL_ void barrier();
// Returns how many threads brought true.
ACC_ENGINE_CALL_ unsigned barrierCount(bool predicate);

// ---- Groups of several warps ----

// The whole block calls this before any of it calls barrierRange.
ACC_ENGINE_CALL_ void prepareRanges();
// A barrier for the threads of ranks [first, first + count). `count` is a power of 2 from 64 on,
// and divides `first`.
ACC_ENGINE_CALL_ void barrierRange(unsigned first, unsigned count);
// Lets other threads read the value of the caller, which has `rank`, until it withdraws that. At
// most one thread of each warp says that its value `isRead`.
template <class Value_> ACC_ENGINE_CALL_ void post(unsigned rank, const Value_ &value, bool isRead);
// Null if there is no such thread.
template <class Value_> ACC_ENGINE_CALL_ const Value_ *posted(unsigned rank);
ACC_ENGINE_CALL_ void withdraw(unsigned rank);

// ---- Warps. The lanes in a mask meet, unless they have returned. ----

using Bits = unsigned long long;

struct Ballot {
  unsigned came, yes; // Sets of lanes.
};

ACC_ENGINE_CALL_ unsigned lane();
// Waits for the lanes in `mask`, each of which brings a value, its offer. Returns the lanes that
// came. Until their next wait, they may all call offerOf to read another lane's offer. Each passes
// its `own` offer again, since on a GPU that call is a shuffle.
ACC_ENGINE_CALL_ unsigned meet(unsigned mask, Bits offer);
ACC_ENGINE_CALL_ Bits offerOf(unsigned other, Bits own);
// A meeting that returns the offer of one lane, or 0 if that did not come.
ACC_ENGINE_CALL_ Bits shuffle(unsigned mask, Bits offer, unsigned source);
ACC_ENGINE_CALL_ Ballot ballot(unsigned mask, bool predicate);
// The lanes that reach this place in the source together.
ACC_ENGINE_CALL_ unsigned converge(const char *file, unsigned line);

// ---- Kernels ----

// Reading the clock counts as a poll.
ACC_ENGINE_CALL_ long long ticks();
[[noreturn]] ACC_ENGINE_CALL_ void trap();

// Whether the launch is cooperative. If so, its threads may all wait for each other.
ACC_ENGINE_CALL_ bool isCooperative();
ACC_ENGINE_CALL_ void barrierGrid(unsigned rank);

#endif

} // namespace accDetail::engine

#endif
