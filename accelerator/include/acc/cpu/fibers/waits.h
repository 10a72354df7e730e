// Barriers and warp calls on fibers. A thread notes what it waits for and hands over to the next.
#ifndef ACC_CPU_FIBERS_WAITS_H
#define ACC_CPU_FIBERS_WAITS_H

#include <acc/cpu/fibers/indices.h>

namespace accDetail::fibers {

#if defined(__x86_64__) && defined(__OPTIMIZE__)

// Whether `self->next` is `self + 1`, as it nearly always is. The caller then uses `self + 1`, so
// the processor can start on that lane without waiting for the load of `next`. The comparison is in
// assembly, or the compiler would see that the two are equal and use the loaded pointer.
inline __attribute__((always_inline)) bool neighbourIsNext(const accCpuThread *self) {
  bool equal = false;
  __asm__("cmpq %2, %1" : "=@ccz"(equal) : "m"(self->next), "r"(self + 1));
  return equal;
}

inline __attribute__((always_inline)) void become(accCpuThread *self) {
#ifdef ACC_CPU_INDICES_ARE_STATIC_
  // In a loop, GCC would keep these two constant offsets on the stack and reload them each time.
  unsigned long long xy = 0;
  __builtin_memcpy(&xy, &self->index, sizeof xy);
  __asm__ volatile("movq %0, %%fs:accCpuThreadIdx@tpoff\n\t"
                   "movl %1, %%fs:accCpuThreadIdx@tpoff+8"
                   :
                   : "r"(xy), "r"(self->index.z)
                   : "memory");
#else
  threadIdx = self->index;
#endif
  accCpuFiber = self;
}

// Every wait at a barrier or in a warp call goes through here.
inline __attribute__((always_inline)) void handOver() {
  accCpuThread *self = accCpuFiber, *next = nullptr;
  if (__builtin_expect(self && neighbourIsNext(self), 1)) {
    next = self + 1;
  } else {
    next = accCpuFindNext();
    self = accCpuFiber;
  }
  become(reinterpret_cast<accCpuThread *>(accCpuJump(&self->context, &next->context)));
}

#else

inline __attribute__((always_inline)) void handOver() { accCpuWait(); }

#endif

} // namespace accDetail::fibers

namespace accDetail::engine {

ACC_ENGINE_CALL_ void barrier() { fibers::handOver(); }

ACC_ENGINE_CALL_ unsigned barrierCount(bool predicate) {
  accCpuRunning.votes += predicate;
  barrier();
  return accCpuRunning.count;
}

ACC_ENGINE_CALL_ void barrierRange(unsigned first, unsigned count) {
  accCpuWaitForRange(first, count);
}

ACC_ENGINE_CALL_ const void **mailboxes() { return accCpuMailboxes(); }

ACC_ENGINE_CALL_ unsigned lane() {
  if (__builtin_expect(!accCpuFiber, 0)) accCpuStartFibers();
  return accCpuFiber->lane;
}

ACC_ENGINE_CALL_ unsigned meet(unsigned mask, Bits offer) {
  const unsigned self = lane();
  accCpuWarp &warp = *accCpuRunning.warp;
  warp.offers[self] = offer;
  warp.masks[self] = mask;
  warp.meeting |= 1U << self;
  fibers::handOver();
  return mask & warp.met;
}

ACC_ENGINE_CALL_ Bits offerOf(unsigned other) { return accCpuRunning.warp->values[other]; }

ACC_ENGINE_CALL_ Bits shuffle(unsigned mask, Bits offer, unsigned source) {
  const unsigned came = meet(mask, offer);
  const volatile Bits *const values = accCpuRunning.warp->values; // Read now, not when it is used.
  return came >> source & 1 ? values[source] : 0;
}

ACC_ENGINE_CALL_ Ballot ballot(unsigned mask, bool predicate) {
  const unsigned self = 1U << lane();
  accCpuWarp &warp = *accCpuRunning.warp;
  warp.votes = predicate ? warp.votes | self : warp.votes & ~self;
  const unsigned came = meet(mask, 0);
  return {came, came & warp.ballot};
}

ACC_ENGINE_CALL_ unsigned converge(const char *file, unsigned line) {
  return accCpuConverge(file, line);
}

} // namespace accDetail::engine

#endif
