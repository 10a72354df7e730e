// <acc/neutral/engine.h> on an AMD GPU, with warps of 32 lanes on every one. Where a wavefront has
// 64 lanes, each half of it is a warp: lanes count from the half's first, and masks cover only the
// half.
//
// The lanes of a mask meet only if they reach the same call together, as on NVIDIA's GPUs up to
// compute capability 6.0. One that is elsewhere counts as having returned. Unlike there, the two
// warps of a wavefront move in step too.
#ifndef ACC_HIP_ENGINE_H
#define ACC_HIP_ENGINE_H

#include <acc/hip/vendor.h>
#ifdef ACC_KERNEL_SOURCE
#include <acc/hip/wavefront.h>
#endif

#include <sched.h>

#include <acc/hip/for_device_begin.h>

#include <acc/neutral/engine.h>

namespace accDetail::engine {

ACC_ENGINE_CALL_ void pollIf(bool) {}
ACC_ENGINE_CALL_ void noteProgress() {}
#ifdef ACC_DEVICE_ARCH
ACC_ENGINE_CALL_ void yield() { wavefront::pause(); }
ACC_ENGINE_CALL_ void yieldToHost() {}
#else
ACC_ENGINE_CALL_ void yield() {}
ACC_ENGINE_CALL_ void yieldToHost() { sched_yield(); }
#endif

#ifdef ACC_KERNEL_SOURCE

ACC_ENGINE_CALL_ void barrier() { wavefront::barrier(); }

// The counter of barrierCount. HIP's __syncthreads_count is wrong once any thread has returned.
__device__ inline unsigned *voteCount() {
  __shared__ unsigned count;
  return &count;
}

ACC_ENGINE_CALL_ unsigned barrierCount(bool predicate) {
  __atomic_store_n(voteCount(), 0, __ATOMIC_RELAXED);
  barrier();
  const unsigned long long votes = wavefront::ballot(predicate);
  if (predicate && wavefront::lane() == static_cast<unsigned>(__builtin_ctzll(votes)))
    __atomic_fetch_add(voteCount(), __builtin_popcountll(votes), __ATOMIC_RELAXED);
  barrier();
  const unsigned count = __atomic_load_n(voteCount(), __ATOMIC_RELAXED);
  barrier();
  return count;
}

// ---- Warps ----

ACC_ENGINE_CALL_ unsigned lane() { return wavefront::lane() % 32; }
ACC_ENGINE_CALL_ unsigned firstOfWarp() { return wavefront::lane() & 32; }

ACC_ENGINE_CALL_ unsigned lanesWith(bool predicate) {
  return static_cast<unsigned>(wavefront::ballot(predicate) >> firstOfWarp());
}

ACC_ENGINE_CALL_ unsigned converge(const char *, unsigned) { return lanesWith(true); }

ACC_ENGINE_CALL_ Ballot ballot(unsigned mask, bool predicate) {
  return {lanesWith(true) & mask, lanesWith(predicate) & mask};
}

ACC_ENGINE_CALL_ unsigned meet(unsigned mask, Bits) {
  wavefront::order();
  return lanesWith(true) & mask;
}

// The compiler drops the second word where it is not used.
ACC_ENGINE_CALL_ Bits offerOf(unsigned other, Bits own) {
  const unsigned source = firstOfWarp() + other;
  const Bits low = wavefront::permute(static_cast<unsigned>(own), source);
  return low | Bits{wavefront::permute(static_cast<unsigned>(own >> 32), source)} << 32;
}

ACC_ENGINE_CALL_ Bits shuffle(unsigned mask, Bits offer, unsigned source) {
  const Bits theirs = offerOf(source, offer);
  return mask >> source & 1 ? theirs : 0;
}

// ---- Groups of several warps. Each is made of whole wavefronts. ----

ACC_ENGINE_CALL_ unsigned threadsOfBlock() { return blockDim.x * blockDim.y * blockDim.z; }

// How many threads have arrived at each range's barrier. Ranges are aligned powers of two, so the
// warp at a range's middle identifies it.
__device__ inline unsigned *arrivals() {
  __shared__ unsigned counts[32];
  return counts;
}

ACC_ENGINE_CALL_ void prepareRanges() {
  barrier();
  if ((threadIdx.x | threadIdx.y | threadIdx.z) == 0)
    for (unsigned warp = 0; warp < 32; ++warp) arrivals()[warp] = 0;
  barrier();
}

ACC_ENGINE_CALL_ void barrierRange(unsigned first, unsigned count) {
  unsigned *const arrived = arrivals() + (first + count / 2) / 32;
  const unsigned members = first + count < threadsOfBlock() ? count : threadsOfBlock() - first;
  __threadfence_block();
  const unsigned goal = (__atomic_fetch_add(arrived, 1, __ATOMIC_RELAXED) / members + 1) * members;
  while (static_cast<int>(__atomic_load_n(arrived, __ATOMIC_RELAXED) - goal) < 0)
    wavefront::pause();
  __threadfence_block();
}

template <class Value_> __device__ Value_ *valueOfWarp(unsigned rank) {
  __shared__ __attribute__((__aligned__(alignof(Value_)))) char bytes[32][sizeof(Value_)];
  return reinterpret_cast<Value_ *>(bytes[rank / 32]);
}

template <class Value_>
ACC_ENGINE_CALL_ void post(unsigned rank, const Value_ &value, bool isRead) {
  if (isRead) __builtin_memcpy(valueOfWarp<Value_>(rank), __builtin_addressof(value), sizeof value);
}
template <class Value_> ACC_ENGINE_CALL_ const Value_ *posted(unsigned rank) {
  return rank < threadsOfBlock() ? valueOfWarp<Value_>(rank) : nullptr;
}
ACC_ENGINE_CALL_ void withdraw(unsigned) {}

// ---- Kernels ----

ACC_ENGINE_CALL_ long long ticks() { return wavefront::cycles(); }
ACC_ENGINE_CALL_ void trap() { __builtin_trap(); }
ACC_ENGINE_CALL_ bool isCooperative() { return wavefront::isCooperative(); }

ACC_ENGINE_CALL_ void barrierGrid(unsigned) {
  if (!isCooperative()) trap();
  wavefront::barrierGrid();
}

#endif

} // namespace accDetail::engine

#include <acc/hip/for_device_end.h>

#endif
