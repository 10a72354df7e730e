// The fiber engine's definitions for <acc/cpu/engine.h>, which alone includes this.
#ifndef ACC_CPU_FIBERS_ENGINE_H
#define ACC_CPU_FIBERS_ENGINE_H

#include <acc/cpu/fibers/library.h>

namespace accDetail::engine {

ACC_ENGINE_CALL_ void pollIf(bool idle) {
  if (idle && __builtin_expect(--accCpuRunning.polls < 0, 0)) accCpuPoll();
}

ACC_ENGINE_CALL_ void yield() { accCpuYield(); }
ACC_ENGINE_CALL_ void noteProgress() { accCpuNoteProgress(); }

} // namespace accDetail::engine

#ifdef ACC_KERNEL_SOURCE
#include <acc/cpu/fibers/c_library.h>
#include <acc/cpu/fibers/loops.h>
#include <acc/cpu/fibers/waits.h>
#endif

#endif
