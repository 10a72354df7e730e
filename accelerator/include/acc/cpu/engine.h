// The CPU's side of <acc/neutral/engine.h>: what its two engines share, and what more they offer.
// Nothing here is for users to call.
//
// In kernels, an engine also has `clock` count nanoseconds and `assert` stop only the kernel. Lanes
// meet wherever in the code they are. The fiber engine does all this in fibers/, and the kernel
// compiler in compiled/.
#ifndef ACC_CPU_ENGINE_H
#define ACC_CPU_ENGINE_H

#include <acc/cpu/launch_record.h>
#include <acc/neutral/engine.h>

#include <sched.h>

namespace accDetail::engine {

ACC_ENGINE_CALL_ void yieldToHost() { sched_yield(); }

#ifdef ACC_KERNEL_SOURCE

// A pointer for each rank of the block. Each is null while it is not in use.
ACC_ENGINE_CALL_ const void **mailboxes();
// The block's dynamic shared memory. A host thread always gets the same address.
ACC_ENGINE_CALL_ void *dynamicShared();
// What a lane brought to the caller's last meeting.
ACC_ENGINE_CALL_ Bits offerOf(unsigned other);
// One thread of each block waits here for the grid's others.
ACC_ENGINE_CALL_ void waitForGrid();
ACC_ENGINE_CALL_ long long nanoseconds();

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

ACC_ENGINE_CALL_ void prepareRanges() {}
template <class Value_> ACC_ENGINE_CALL_ void post(unsigned rank, const Value_ &value, bool) {
  mailboxes()[rank] = __builtin_addressof(value);
}
template <class Value_> ACC_ENGINE_CALL_ const Value_ *posted(unsigned rank) {
  return static_cast<const Value_ *>(mailboxes()[rank]);
}
ACC_ENGINE_CALL_ void withdraw(unsigned rank) { mailboxes()[rank] = nullptr; }

ACC_ENGINE_CALL_ Bits offerOf(unsigned other, Bits) { return offerOf(other); }
ACC_ENGINE_CALL_ long long ticks() { return nanoseconds(); }

ACC_ENGINE_CALL_ void barrierGrid(unsigned rank) {
  barrier();
  if (rank == 0) waitForGrid();
  barrier();
}

#endif

} // namespace accDetail::engine

#ifdef ACC_CPU_COMPILED
#include <acc/cpu/compiled/engine.h>
#else
#include <acc/cpu/fibers/engine.h>
#endif

#endif
