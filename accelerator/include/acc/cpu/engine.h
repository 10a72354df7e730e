// What the kernel dialect asks of whatever runs kernels. Nothing here is for users to call.
//
// kernel/, groups/, collectives/ and cxx/ are written against this header alone. An engine defines
// these functions, and for kernel sources the variables threadIdx, blockIdx, blockDim and gridDim.
// In kernels, it also has `clock` count nanoseconds and `assert` stop only the kernel. The fiber
// engine does all this in fibers/, and the kernel compiler in compiled/.
#ifndef ACC_CPU_ENGINE_H
#define ACC_CPU_ENGINE_H

#include <acc/cpu/launch_record.h>

// A wait has to be part of the kernel's own code, even in a debug build.
#define ACC_ENGINE_CALL_ inline __attribute__((__always_inline__))

namespace accCpu::engine {

// ---- Loops that wait. Host code may call these too. ----

// Marks an operation that may be part of a loop that waits for another thread, if `idle`.
ACC_ENGINE_CALL_ void pollIf(bool idle);
// Lets the other threads run.
ACC_ENGINE_CALL_ void yield();
// Says that a wait made of yields is over, so that a long run of them is not taken for one spin.
ACC_ENGINE_CALL_ void noteProgress();

#ifdef ACC_KERNEL_SOURCE

// ---- Blocks. Threads that have returned are not waited for. ----

ACC_ENGINE_CALL_ void barrier();
// Returns how many threads brought true.
ACC_ENGINE_CALL_ unsigned barrierCount(bool predicate);
// A barrier for the threads of ranks [first, first + count), which are whole warps.
ACC_ENGINE_CALL_ void barrierRange(unsigned first, unsigned count);
// A pointer for each rank of the block, through which groups larger than a warp pass values.
// Each is null while it is not in use.
ACC_ENGINE_CALL_ const void **mailboxes();
// The block's dynamic shared memory. A host thread always gets the same address.
ACC_ENGINE_CALL_ void *dynamicShared();

// ---- Warps. The lanes in a mask meet wherever in the code they are, unless they returned. ----

using Bits = unsigned long long;

struct Ballot {
  unsigned came, yes; // Sets of lanes.
};

ACC_ENGINE_CALL_ unsigned lane();
// Returns the lanes that came. Until the caller's next wait, offerOf gives what each brought.
ACC_ENGINE_CALL_ unsigned meet(unsigned mask, Bits offer);
ACC_ENGINE_CALL_ Bits offerOf(unsigned other);
// A meeting that returns the offer of one lane, or 0 if that did not come.
ACC_ENGINE_CALL_ Bits shuffle(unsigned mask, Bits offer, unsigned source);
ACC_ENGINE_CALL_ Ballot ballot(unsigned mask, bool predicate);
// The lanes that reach this place in the source together.
ACC_ENGINE_CALL_ unsigned converge(const char *file, unsigned line);

// ---- Kernels ----

// Reading the clock counts as a poll.
ACC_ENGINE_CALL_ long long nanoseconds();
[[noreturn]] ACC_ENGINE_CALL_ void trap();

// Whether the launch is cooperative. If so, one thread of each block may wait for the grid's
// others.
ACC_ENGINE_CALL_ bool isCooperative();
ACC_ENGINE_CALL_ void waitForGrid();

// The last three are for an engine whose launches go through kernel/launcher.h.
#ifndef ACC_CPU_COMPILED
// Makes `body()` the work of each thread of `launch`. `selfContained` says that a copy of the
// body's bytes could be called later.
template <class Body_> void bind(accCpuLaunch &launch, const Body_ &body, bool selfContained);
// The same, and submits the launch, whose configuration is set.
template <class Body_> void submit(accCpuLaunch &launch, const Body_ &body, bool selfContained);
// Whether a launch made now may run only after `submit` has returned.
ACC_ENGINE_CALL_ bool launchMayWait();
#endif

#endif

} // namespace accCpu::engine

#ifdef ACC_CPU_COMPILED
#include <acc/cpu/compiled/engine.h>
#else
#include <acc/cpu/fibers/engine.h>
#endif

#endif
