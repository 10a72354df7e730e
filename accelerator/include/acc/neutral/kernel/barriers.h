// The block's barriers. Threads that have returned do not hold one up.
#ifndef ACC_NEUTRAL_KERNEL_BARRIERS_H
#define ACC_NEUTRAL_KERNEL_BARRIERS_H

#include <acc/neutral/engine.h>

inline __attribute__((always_inline)) void __syncthreads() { accDetail::engine::barrier(); }

inline int __syncthreads_count(int predicate) {
  return static_cast<int>(accDetail::engine::barrierCount(predicate != 0));
}

inline int __syncthreads_and(int predicate) { return __syncthreads_count(!predicate) == 0; }
inline int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }

#endif
