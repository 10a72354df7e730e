// The kernel compiler's definitions for <acc/cpu/engine.h>, which alone includes this. Each is a
// call that the compiler's passes know by name.
#ifndef ACC_CPU_COMPILED_ENGINE_H
#define ACC_CPU_COMPILED_ENGINE_H

#include <acc/cpu/compiled/library.h>
#include <acc/cpu/fibers/c_library.h>

#ifdef ACC_CPU_DEVICE_PASS
#include <acc/cpu/compiled/vector_math.h>

// The compiler replaces these.
extern __attribute__((device)) uint3 threadIdx __asm__("accCpuThreadIdx");
extern __attribute__((device)) uint3 blockIdx __asm__("accCpuBlockIdx");
extern __attribute__((device)) dim3 blockDim __asm__("accCpuBlockDim");
extern __attribute__((device)) dim3 gridDim __asm__("accCpuGridDim");
#else
#include <acc/cpu/fibers/indices.h>
#ifdef _OPENMP
#include <acc/cpu/compiled/openmp.h>
#endif
#endif

namespace accDetail::engine {

ACC_ENGINE_CALL_ void pollIf(bool idle) { accCpuPollIf(idle); }
ACC_ENGINE_CALL_ void yield() { accCpuYield(); }
ACC_ENGINE_CALL_ void noteProgress() { accCpuNoteProgress(); }

ACC_ENGINE_CALL_ void barrier() { accCpuBarrier(); }
ACC_ENGINE_CALL_ unsigned barrierCount(bool predicate) { return accCpuBarrierCount(predicate); }
ACC_ENGINE_CALL_ void barrierRange(unsigned first, unsigned count) {
  accCpuWaitForRange(first, count);
}
ACC_ENGINE_CALL_ const void **mailboxes() { return accCpuMailboxes(); }
ACC_ENGINE_CALL_ void *dynamicShared() { return accCpuDynamicShared(); }

ACC_ENGINE_CALL_ unsigned lane() { return accCpuLane(); }
ACC_ENGINE_CALL_ unsigned meet(unsigned mask, Bits offer) { return accCpuMeet(mask, offer); }
ACC_ENGINE_CALL_ Bits offerOf(unsigned other) { return accCpuOfferOf(other); }
ACC_ENGINE_CALL_ Bits shuffle(unsigned mask, Bits offer, unsigned source) {
  return accCpuShuffle(mask, offer, source);
}
ACC_ENGINE_CALL_ Ballot ballot(unsigned mask, bool predicate) {
  const Bits both = accCpuBallot(mask, predicate);
  return {static_cast<unsigned>(both), static_cast<unsigned>(both >> 32)};
}
ACC_ENGINE_CALL_ unsigned converge(const char *file, unsigned line) {
  return accCpuConverge(file, line);
}

ACC_ENGINE_CALL_ long long nanoseconds() { return accCpuNanoseconds(); }
ACC_ENGINE_CALL_ void trap() { accCpuTrap(); }
ACC_ENGINE_CALL_ bool isCooperative() { return accCpuIsCooperative(); }
ACC_ENGINE_CALL_ void waitForGrid() { accCpuWaitForGrid(); }

} // namespace accDetail::engine

#endif
