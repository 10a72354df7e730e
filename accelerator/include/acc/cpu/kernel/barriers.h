// The block's barriers. Threads that have returned do not hold one up.
#ifndef ACC_CPU_KERNEL_BARRIERS_H
#define ACC_CPU_KERNEL_BARRIERS_H

#include <acc/cpu/kernel/indices.h>

namespace accCpu {

// Every wait at a barrier or in a warp call goes through here.
inline __attribute__((always_inline)) void handOver() {
#if defined(__x86_64__) && defined(__OPTIMIZE__)
  if (__builtin_expect(accCpuRunning.ready != 0, 1)) {
    accCpuThread *const self = accCpuRunning.current, *const next = accCpuTakeReadyLane();
    threadIdx = next->index;
    accCpuJump(&self->context, &next->context);
    return;
  }
#endif
  accCpuWait();
}

} // namespace accCpu

inline __attribute__((always_inline)) void __syncthreads() { accCpu::handOver(); }

inline int __syncthreads_count(int predicate) {
  accCpuRunning.votes += predicate != 0;
  __syncthreads();
  return static_cast<int>(accCpuRunning.count);
}

inline int __syncthreads_and(int predicate) { return __syncthreads_count(!predicate) == 0; }
inline int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }

#endif
